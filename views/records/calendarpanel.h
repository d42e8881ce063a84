#pragma once

#include "model/items/daymodel.h"

#include <QWidget>

#include <memory>

class QLabel;

namespace Ui {
class CalendarPanel;
}

/// In the records: a month of daily bridges, any of which can be opened.
class CalendarPanel : public QWidget
{
    Q_OBJECT

public:
    explicit CalendarPanel(QWidget *parent = nullptr);
    ~CalendarPanel() override;

    void present(const Achievements &achievements);
    void goTo(QDate day);

signals:
    void dayRequested(QDate day);

private:
    void buildLegend();
    void refresh();
    void followCurrentDay();

    std::unique_ptr<Ui::CalendarPanel> m_ui;
    DayModel *m_month;
    QMap<DayState, QLabel *> m_legend;
    Achievements m_achievements;
    QDate m_day;
};
