#include "views/board/tileart.h"

#include "model/rules/command.h"
#include "views/style/badges.h"
#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace {

qreal shortSide(const QRectF &tile)
{
    return std::min(tile.width(), tile.height());
}

QPen stroke(const QColor &color, qreal width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPointF at(const QRectF &tile, qreal x, qreal y)
{
    return tile.topLeft() + QPointF(tile.width() * x, tile.height() * y);
}

void paintPane(QPainter &painter, const QRectF &tile, const QColor &top, const QColor &bottom,
               const QPen &rim)
{
    QLinearGradient light(tile.topLeft(), tile.bottomRight());
    light.setColorAt(0, top);
    light.setColorAt(1, bottom);
    const qreal radius = shortSide(tile) * 0.15;
    painter.setBrush(light);
    painter.setPen(rim);
    painter.drawRoundedRect(tile, radius, radius);
}

void paintGlass(QPainter &painter, const QRectF &tile)
{
    const QColor glass(0xa9, 0xdc, 0xff);
    const qreal side = shortSide(tile);
    paintPane(painter, tile, Colors::withAlpha(glass, 105), Colors::withAlpha(glass, 35),
              stroke(Colors::withAlpha(glass, 200), 1.2));
    painter.setPen(stroke(Colors::withAlpha(Colors::mark, 130), std::max(1.2, side * 0.028)));
    const QPointF corner = tile.topLeft() + QPointF(side, side) * 0.15;
    for (const qreal reach : {side * 0.14, side * 0.32})
        painter.drawLine(corner + QPointF(0, reach), corner + QPointF(reach, 0));
}

void paintNext(QPainter &painter, const QRectF &tile, const QString &key)
{
    paintPane(painter, tile, Colors::mixed(Colors::ink, Colors::gold, 0.26F),
              Colors::mixed(Colors::ink, Colors::gold, 0.1F),
              stroke(Colors::gold, std::clamp(shortSide(tile) * 0.04, 2.0, 4 * Scale::factor())));
    Badges::paintText(painter, tile.center(), std::max(11.0, shortSide(tile) * 0.3), key,
                      Colors::gold);
}

void paintHeld(QPainter &painter, const QRectF &tile)
{
    const qreal side = shortSide(tile);
    paintPane(painter, tile, Colors::heldTile.lighter(118), Colors::heldTile.darker(115),
              stroke(Colors::heldTile.lighter(170), 1.2));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(stroke(Colors::mark, std::max(2.6, side * 0.085)));
    painter.drawEllipse(tile.center(), side * 0.29, side * 0.29);
}

void paintBroken(QPainter &painter, const QRectF &tile)
{
    paintPane(painter, tile, Colors::brokenTile.lighter(110), Colors::brokenTile.darker(115),
              stroke(Colors::brokenTile.lighter(150), 1.2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(Colors::brokenTile.darker(330));
    painter.drawPolygon(QPolygonF(
        {at(tile, .08, .12), at(tile, .36, .2), at(tile, .52, .04), at(tile, .64, .2),
         at(tile, .93, .14), at(tile, .83, .42), at(tile, .97, .58), at(tile, .82, .68),
         at(tile, .87, .93), at(tile, .58, .82), at(tile, .42, .96), at(tile, .32, .8),
         at(tile, .07, .85), at(tile, .17, .58), at(tile, .03, .44), at(tile, .18, .35)}));
    const qreal arm = shortSide(tile) * 0.21;
    painter.setPen(stroke(Colors::mark, std::max(3.0, shortSide(tile) * 0.1)));
    painter.drawLine(tile.center() + QPointF(-arm, -arm), tile.center() + QPointF(arm, arm));
    painter.drawLine(tile.center() + QPointF(-arm, arm), tile.center() + QPointF(arm, -arm));
}

void paintSlipBadge(QPainter &painter, const QRectF &tile)
{
    const qreal size = std::max(14.0, shortSide(tile) * 0.32);
    const QRectF badge(tile.right() - size + 2, tile.top() - 2, size, size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Colors::gold);
    painter.drawEllipse(badge);
    Badges::paintText(painter, badge.center(), size * 0.65, u"!"_s, Colors::ink);
}

} // namespace

QRectF tileRect(const QRectF &cell)
{
    const qreal gap = std::clamp(shortSide(cell) * 0.06, 2.0, 7 * Scale::factor());
    return cell.adjusted(gap, gap + 1.5, -gap, -gap - 1.5);
}

void paintTile(QPainter &painter, const QRectF &cell, TileFace face)
{
    const QRectF tile = tileRect(cell);
    switch (face) {
    case TileFace::Glass:
        return paintGlass(painter, tile);
    case TileFace::NextUp:
        return paintNext(painter, tile, commandLetter(Command::Up));
    case TileFace::NextDown:
        return paintNext(painter, tile, commandLetter(Command::Down));
    case TileFace::Held:
        return paintHeld(painter, tile);
    case TileFace::Broken:
        return paintBroken(painter, tile);
    case TileFace::Slip:
        paintBroken(painter, tile);
        return paintSlipBadge(painter, tile);
    }
}
