#include "views/game/medal.h"

#include "views/style/badges.h"
#include "views/style/colors.h"

#include <QPainter>

Medal::Medal(QWidget *parent)
    : QWidget(parent)
{
    m_arrival.setStartValue(0.0);
    m_arrival.setEndValue(1.0);
    m_arrival.setDuration(600);
    m_arrival.setEasingCurve(QEasingCurve::OutBack);
    connect(&m_arrival, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void Medal::paintEvent(QPaintEvent * /*event*/)
{
    const qreal arrived =
        m_arrival.state() == QAbstractAnimation::Stopped ? 1 : m_arrival.currentValue().toReal();
    const qreal side = 0.9 * arrived * std::min<qreal>(width(), height() / 1.3);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(width() / 2.0, height() / 2.0 - side * 0.15);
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
    Badges::paintMedal(painter, {-side / 2, -side / 2, side, side});
}
