#pragma once

#include "model/friends/ranking.h"
#include "model/items/bridgetablemodel.h"
#include "model/records/honours.h"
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
    explicit GamePage(const Actions &actions, QWidget *parent = nullptr);
    ~GamePage() override;

    void setModel(BridgeTableModel &model);

    /// A screen reader is told at once. The page follows when the board has shown the step.
    void present(const Snapshot &game);
    void endSuspense();

    void setHonours(const Honours &honours);
    void setRanking(const Ranking &ranking);
    void setAnimated(bool animated);
    void showCopied();
    void offerName(const QString &suggestion);

    const Snapshot *gameInPlay() const override { return &m_game; }
    int placeForMessages(int messagesHeight) const override;
    void takeFocus() override;

signals:
    void cued(const Sound &sound);
    void nameEntered(const QString &name);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    static QString fallNote(const Snapshot &game);
    QString narration(const Snapshot &game, bool afterCommand) const;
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
    Snapshot m_game;                    ///< As it is shown.
    std::optional<Snapshot> m_heldBack; ///< What will be shown once the board has revealed it.
    Honours m_honours;
    Ranking m_ranking;
};
