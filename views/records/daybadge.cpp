#include "views/records/daybadge.h"

#include "views/style/badges.h"

#include <QPainter>

DayBadge::DayBadge(DayState state, QWidget *parent)
    : QWidget(parent)
    , m_state(state)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void DayBadge::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    Badges::paintDay(painter, rect(), m_state, palette());
}

#include "moc_daybadge.cpp"
