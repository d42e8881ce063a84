#pragma once

#include "model/items/daymodel.h"
#include "model/records/achievements.h"
#include "views/input/actions.h"

#include <QFrame>

#include <memory>

namespace Ui {
class DailyCard;
}

/// On the start page: today's bridge, the last seven days and the streak.
class DailyCard : public QFrame
{
    Q_OBJECT

public:
    explicit DailyCard(QWidget *parent = nullptr);
    ~DailyCard() override;

    void setActions(const Actions &actions);

    /// Unset while the saved games cannot be read. The card then claims nothing about any day.
    void present(const std::optional<Achievements> &achievements);

private:
    void refresh();

    std::unique_ptr<Ui::DailyCard> m_ui;
    DayModel *m_week;
    std::optional<Achievements> m_achievements;
};
