#include "views/board/figures.h"

#include "views/style/badges.h"
#include "views/style/colors.h"

#include <QPainter>

namespace {

void paintLimbs(QPainter &painter, const QLineF &right, const QColor &color, qreal width)
{
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(right);
    painter.drawLine(QLineF(-right.x1(), right.y1(), -right.x2(), right.y2()));
}

} // namespace

void Figures::paintWalker(QPainter &painter, Arms arms, std::optional<int> seat)
{
    const QColor shirt = seat ? Colors::ofSeat(*seat) : Colors::gold;
    const QColor skin(0xff, 0xe3, 0xc4);
    const QPen outline(Colors::ink, 0.022);
    const QLineF arm(QPointF(0.09, -0.22),
                     arms == Arms::Up ? QPointF(0.23, -0.38) : QPointF(0.16, -0.08));

    painter.setPen(Qt::NoPen);
    painter.setBrush(Colors::withAlpha(Colors::ink, 90));
    painter.drawEllipse(QPointF(0, 0.12), 0.16, 0.055);
    paintLimbs(painter, {0.05, -0.02, 0.055, 0.09}, Colors::ink, 0.075);
    paintLimbs(painter, arm, Colors::ink, 0.095);
    paintLimbs(painter, arm, shirt, 0.055);

    painter.setPen(outline);
    painter.setBrush(shirt);
    painter.drawRoundedRect(QRectF(-0.11, -0.29, 0.22, 0.29), 0.07, 0.07);
    const QRectF head(-0.135, -0.54, 0.27, 0.27);
    painter.setBrush(skin);
    painter.drawEllipse(head);
    painter.setBrush(seat ? shirt : Colors::brokenTile.lighter(115));
    painter.drawChord(head, 12 * 16, 156 * 16);
    painter.drawLine(QLineF(0, -0.433, 0.2, -0.433));

    painter.setPen(Qt::NoPen);
    painter.setBrush(Colors::ink);
    painter.drawEllipse(QPointF(-0.015, -0.365), 0.018, 0.022);
    painter.drawEllipse(QPointF(0.07, -0.365), 0.018, 0.022);
    if (seat)
        Badges::paintSeat(painter, {-0.175, -0.28, 0.35, 0.35}, *seat);
}
