#pragma once

#include "model/friends/league.h"
#include "model/items/bridgetablemodel.h"
#include "model/records/achievements.h"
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
    int placeForMessages(int messagesHeight) const override;
    void takeFocus() override;

signals:
    void lengthTyped(int length);
    void startRequested(int length);

private:
    void refresh();
    void showChampion();
    void preview(int length);
    void submit();
    void refuseLength();

    std::unique_ptr<Ui::StartPage> m_ui;
    BridgeTableModel *m_preview;
    std::optional<int> m_nextMedal;
    std::optional<League> m_lastWeek;
};
