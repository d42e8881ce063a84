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

/// A slab, with light on its front edge.
void paintPane(QPainter &painter, const QRectF &tile, const QColor &face, const QColor &edge)
{
    painter.fillRect(tile, face);
    painter.setRenderHint(QPainter::Antialiasing, false); // The edge is level, and stays crisp.
    painter.fillRect(QRectF(at(tile, 0, 0.95), tile.bottomRight()), edge);
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintStreaks(QPainter &painter, const QRectF &tile, int alpha)
{
    painter.setPen(Qt::NoPen);
    painter.setRenderHint(QPainter::Antialiasing,
                          false); // Faint edges do not need it, and it is slow.
    painter.setBrush(Colors::withAlpha(Colors::mark, alpha));
    for (const auto &[from, to] : {std::pair(0.3, 0.55), {0.66, 0.74}})
        painter.drawPolygon(
            QPolygonF({at(tile, from, 0), at(tile, to, 0), at(tile, 0, to), at(tile, 0, from)}));
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintGlass(QPainter &painter, const QRectF &tile)
{
    paintPane(painter, tile, Colors::withAlpha(Colors::glass, 72),
              Colors::withAlpha(Colors::glass, 210));
    paintStreaks(painter, tile, 60);
}

void paintNext(QPainter &painter, const QRectF &tile, const QString &key)
{
    paintPane(painter, tile, Colors::withAlpha(Colors::gold.lighter(112), 240),
              Colors::gold.lighter(145));
    Badges::paintText(painter, tile.center(), std::max(11.0, shortSide(tile) * 0.36), key,
                      Colors::ink);
}

/// The O lies on the floor, so it is wider than it is tall.
void paintHeld(QPainter &painter, const QRectF &tile, const QColor &face, const QColor &ring)
{
    paintPane(painter, tile, face, face.lighter(165));
    paintStreaks(painter, tile, 22);
    const qreal across = std::min(tile.width() * 0.31, tile.height() * 0.36);
    const qreal deep = std::min(across, tile.height() * 0.27);
    // Stroked, because under a perspective transform Qt fills two nested ellipses as one disc.
    painter.setPen(stroke(ring, std::max(2.8, shortSide(tile) * 0.096)));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(at(tile, 0.5, 0.48), across, deep);
}

void paintBroken(QPainter &painter, const QRectF &tile, const QColor &rim, const QColor &hole)
{
    paintPane(painter, tile, Colors::withAlpha(rim, 225), rim);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hole);
    painter.drawPolygon(QPolygonF(
        {at(tile, .08, .12), at(tile, .36, .2), at(tile, .52, .04), at(tile, .64, .2),
         at(tile, .93, .14), at(tile, .83, .42), at(tile, .97, .58), at(tile, .82, .68),
         at(tile, .87, .93), at(tile, .58, .82), at(tile, .42, .96), at(tile, .32, .8),
         at(tile, .07, .85), at(tile, .17, .58), at(tile, .03, .44), at(tile, .18, .35)}));
    const qreal arm = shortSide(tile) * 0.22;
    painter.setPen(stroke(Colors::mark, std::max(3.0, shortSide(tile) * 0.11)));
    painter.drawLine(tile.center() + QPointF(-arm, -arm), tile.center() + QPointF(arm, arm));
    painter.drawLine(tile.center() + QPointF(-arm, arm), tile.center() + QPointF(arm, -arm));
}

void paintSlipBadge(QPainter &painter, const QRectF &tile)
{
    const qreal size = std::max(9.0, shortSide(tile) * 0.32);
    const QRectF badge(tile.right() - size + 1, tile.top() - 1, size, size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Colors::gold);
    painter.drawEllipse(badge);
    Badges::paintText(painter, badge.center(), size * 0.65, u"!"_s, Colors::ink);
}

} // namespace

QRectF tileRect(const QRectF &cell)
{
    const qreal gap = 1.8 * Scale::factor();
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
        return paintHeld(painter, tile, Colors::heldTile, Colors::mark);
    case TileFace::Lit:
        return paintHeld(painter, tile, Colors::gold.darker(104), Colors::gold.darker(290));
    case TileFace::Broken:
        return paintBroken(painter, tile, Colors::glass, Colors::withAlpha(Colors::ink, 225));
    case TileFace::Slip:
        paintBroken(painter, tile, Colors::brokenTile.lighter(150), Colors::brokenTile);
        return paintSlipBadge(painter, tile);
    }
}
