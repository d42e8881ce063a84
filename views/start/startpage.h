#pragma once

#include "model/friends/league.h"
#include "model/items/bridgetablemodel.h"
#include "model/records/achievements.h"
#include "model/rules/errors.h"
#include "views/input/actions.h"
#include "views/page.h"

#include <memory>

namespace Ui {
class StartPage;
}

/// Asks for the length, before a preview of the bridge, and offers the other ways to play.
class StartPage : public Page
{
    Q_OBJECT

public:
    explicit StartPage(const Actions &actions, QWidget *parent = nullptr);
    ~StartPage() override;

    void setLength(int length);
    void setAchievements(const std::optional<Achievements> &achievements);
    void setLastWeek(const League &league);
    /// The game to offer going on with, if there is one.
    void setUnfinished(const std::optional<Snapshot> &game);
    void refuseLength(Error error);
    int placeForMessages(int messagesHeight) const override;
    void takeFocus() override;

signals:
    void lengthTyped(int length);
    /// With what is in the spin box, which may be no length.
    void startRequested(const QString &length);
    void resumeRequested(QUuid id);

private:
    void refresh();
    void showChampion();
    void showUnfinished();
    void preview(int length);
    void showLengthError(Error error);

    std::unique_ptr<Ui::StartPage> m_ui;
    BridgeTableModel *m_preview;
    std::optional<int> m_nextMedal;
    std::optional<League> m_lastWeek;
    std::optional<Snapshot> m_unfinished;
};
