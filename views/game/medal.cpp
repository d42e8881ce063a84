#include "views/game/medal.h"

#include "views/style/badges.h"
#include "views/style/colors.h"

#include <QEasingCurve>
#include <QPainter>

#include <utility>

void Medal::setLength(int length)
{
    m_length = length;
    update();
}

void Medal::setArrival(qreal arrival)
{
    if (std::exchange(m_arrival, arrival) != arrival)
        update();
}

void Medal::paintEvent(QPaintEvent * /*event*/)
{
    const qreal full = 0.9 * std::min<qreal>(width(), height() / 1.3);
    const qreal arrived = QEasingCurve(QEasingCurve::OutBack).valueForProgress(m_arrival);
    const qreal side = full * arrived;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(width() / 2.0, height() / 2.0 - full * 0.15);
    painter.setPen(QPen(palette().color(Colors::border), full * 0.03, Qt::DotLine, Qt::RoundCap));
    painter.drawEllipse(QPointF(), full * 0.44, full * 0.44);
    if (m_arrival == 0)
        return;
    painter.rotate(120 * (arrived - 1));
    painter.setPen(Qt::NoPen);
    for (const qreal way : {-side, side}) {
        painter.setBrush(way < 0 ? Colors::brokenTile : Colors::brokenTile.darker(125));
        painter.drawPolygon(QPolygonF({{0, side * 0.2},
                                       {way * 0.26, side * 0.1},
                                       {way * 0.46, side * 0.68},
                                       {way * 0.28, side * 0.64},
                                       {way * 0.19, side * 0.8}}));
    }
    Badges::paintMedal(painter, {-side / 2, -side / 2, side, side}, QString::number(m_length));
}

#include "moc_medal.cpp"
