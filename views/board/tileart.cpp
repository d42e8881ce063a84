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
    const qreal radius = shortSide(tile) * 0.08;
    painter.setBrush(light);
    painter.setPen(rim);
    painter.drawRoundedRect(tile, radius, radius);
}

void paintGlass(QPainter &painter, const QRectF &tile)
{
    paintPane(painter, tile, Colors::withAlpha(Colors::glass, 150),
              Colors::withAlpha(Colors::glass, 60),
              stroke(Colors::withAlpha(Colors::glass, 220), 1.2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(Colors::withAlpha(Colors::mark, 75));
    for (const auto &[from, to] : {std::pair(0.3, 0.55), {0.66, 0.74}})
        painter.drawPolygon(
            QPolygonF({at(tile, from, 0), at(tile, to, 0), at(tile, 0, to), at(tile, 0, from)}));
}

void paintNext(QPainter &painter, const QRectF &tile, const QString &key)
{
    paintPane(painter, tile, Colors::gold.lighter(118), Colors::withAlpha(Colors::gold, 225),
              stroke(Colors::gold.lighter(130), 1.2));
    Badges::paintText(painter, tile.center(), std::max(12.0, shortSide(tile) * 0.34), key,
                      Colors::ink);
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

void paintBroken(QPainter &painter, const QRectF &tile, const QColor &rim, const QColor &hole)
{
    paintPane(painter, tile, rim, Colors::withAlpha(rim, 200), stroke(rim, 1.2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(hole);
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
    const QRectF badge(tile.right() - size + 1, tile.top() - 1, size, size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Colors::gold);
    painter.drawEllipse(badge);
    Badges::paintText(painter, badge.center(), size * 0.65, u"!"_s, Colors::ink);
}

} // namespace

QRectF tileRect(const QRectF &cell)
{
    const qreal gap = 2.5 * Scale::factor();
    return cell.adjusted(gap, gap, -gap, -gap);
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
        return paintBroken(painter, tile, Colors::glass, Colors::withAlpha(Colors::ink, 225));
    case TileFace::Slip:
        paintBroken(painter, tile, Colors::brokenTile.lighter(150), Colors::brokenTile);
        return paintSlipBadge(painter, tile);
    }
}
