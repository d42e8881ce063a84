#include "views/widgets/soundbutton.h"

#include "views/style/scale.h"

#include <QPainter>

QSize SoundButton::sizeHint() const
{
    return {Scale::of(30), Scale::of(30)};
}

void SoundButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.scale(Scale::factor(), Scale::factor());
    painter.setPen(hasFocus() ? QPen(palette().text(), 2) : QPen(Qt::NoPen));
    painter.setBrush(underMouse() ? palette().alternateBase() : palette().base());
    painter.drawEllipse(QPointF(), 14, 14);
    painter.setPen(QPen(palette().text(), 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(palette().text());
    painter.drawPolygon(QPolygonF({{-8, -2}, {-5, -2}, {-1, -5.5}, {-1, 5.5}, {-5, 2}, {-8, 2}}));
    if (!isChecked())
        return painter.drawLines(QList<QLineF>{{3, -2.7, 8.4, 2.7}, {3, 2.7, 8.4, -2.7}});
    for (const qreal radius : {4.0, 7.8})
        painter.drawArc(QRectF(-radius, -radius, 2 * radius, 2 * radius), -45 * 16, 90 * 16);
}

#include "moc_soundbutton.cpp"
