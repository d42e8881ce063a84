#pragma once

#include "model/records/days.h"

#include <QWidget>

/// One state's badge, as tall as a line of text, for a legend.
class DayBadge : public QWidget
{
    Q_OBJECT

public:
    DayBadge(DayState state, QWidget *parent);

    QSize sizeHint() const override { return {fontMetrics().height(), fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    DayState m_state;
};
