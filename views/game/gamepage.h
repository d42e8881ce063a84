#pragma once

#include "model/friends/gamesummary.h"
#include "model/items/bridgetablemodel.h"
#include "model/text/sharetext.h"
#include "views/board/stepscript.h"
#include "views/input/actions.h"
#include "views/page.h"

#include <memory>

class ResultPanel;

namespace Ui {
class GamePage;
}

/// A match from its first move to its result. The scene stays put; only what lies over it changes.
class GamePage : public Page
{
    Q_OBJECT

public:
    GamePage(BridgeTableModel &model, const Actions &actions, QWidget *parent = nullptr);
    ~GamePage() override;

    /// A screen reader is told at once. The page follows when the board has shown the step.
    void present(const GameSummary &summary);

    /// For a change that is no step, such as a friend's result.
    void amend(const GameSummary &summary);
    void endSuspense();

    void setAnimated(bool animated);
    void showCopied(Shared what);
    void offerName();

    const Snapshot *gameInPlay() const override { return &m_game; }
    int placeForMessages(int messagesHeight) const override;
    void takeFocus() override;

signals:
    void cued(Cue cue);
    void nameEntered(const QString &name);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    static QString fallNote(const Snapshot &game);
    static QString narration(const GameSummary &summary, bool afterCommand);
    void reveal();
    void fitProgress();
    void refresh();
    void refreshCounts();
    void refreshNote();
    void refreshParty();
    ResultPanel &resultPanel();

    std::unique_ptr<Ui::GamePage> m_ui;
    const Actions &m_actions;
    ResultPanel *m_resultPanel = nullptr;
    Snapshot m_game;
    Honours m_honours;
    Ranking m_ranking;
    std::optional<GameSummary> m_heldBack;
};
