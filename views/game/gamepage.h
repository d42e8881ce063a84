#pragma once

#include "model/items/bridgetablemodel.h"
#include "model/records/days.h"
#include "model/records/ranking.h"
#include "views/board/cue.h"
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
    void present(const Snapshot &game);
    void endSuspense();

    /// It also tells the date. Unset while the saved games cannot be read.
    void setStanding(const std::optional<Standing> &standing);
    void setFriends(const QList<FriendResult> &friends);
    void setAnimated(bool animated);
    void showCopied(bool offerName);

    const Snapshot *gameInPlay() const override { return &m_game; }
    void takeFocus() override;

signals:
    void cued(Cue cue);
    void nameEntered(const QString &name);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    static QString fallNote(const Snapshot &game);
    QString narration(const Snapshot &game, bool afterCommand) const;
    Snapshot withHonours(Snapshot game) const;
    Ranking rankingOf(const Snapshot &game) const;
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
    std::optional<Standing> m_standing;
    QList<FriendResult> m_friends;
    Snapshot m_game;
    std::optional<Snapshot> m_heldBack;
};
