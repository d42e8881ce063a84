#include "views/board/boardgeometry.h"

#include "model/items/bridgetablemodel.h"
#include "views/style/scale.h"

#include <cmath>

namespace {

constexpr int girderHeight = 16;
constexpr int trussHeight = 12;

} // namespace

BoardGeometry BoardGeometry::fit(QSize size, int length)
{
    const int narrowestBank = std::max(Scale::of(58), size.width() / 15);
    const int widest = std::max(1, (size.width() - 2 * narrowestBank) / std::max(length, 1));
    const int depth = std::max(2, std::min(size.height() * 225 / 1000, widest * 16 / 5));
    QRect bounds(0, 0, std::min(widest, depth * 85 / 100) * length, depth);
    const int lowest =
        std::min(size.height() * 54 / 100, size.height() - Scale::of(barHeight + cardHeight));
    bounds.moveTo((size.width() - bounds.width()) / 2,
                  lowest - Scale::of(girderHeight) - Scale::of(trussHeight) - depth);
    return {size, Deck(bounds, length), size.height() - Scale::of(barHeight)};
}

QRect BoardGeometry::cell(Lane lane, int column) const
{
    return deck.cell(BridgeTableModel::rowOf(lane), column);
}

QRect BoardGeometry::girder() const
{
    return {deck.bounds().bottomLeft() + QPoint(0, 1),
            QSize(deck.bounds().width(), Scale::of(girderHeight))};
}

QRect BoardGeometry::truss() const
{
    return {girder().bottomLeft() + QPoint(0, 1), QSize(girder().width(), Scale::of(trussHeight))};
}

QPointF BoardGeometry::start() const
{
    const QPointF edge = deck.pointAt(0, 0.62);
    return edge - QPointF(std::min(edge.x() * 0.52, walkerHeight() * 0.6), 0);
}

QPointF BoardGeometry::goal() const
{
    const qreal roomToCheer = 0.42 * walkerHeight();
    return {size.width() - std::max(start().x(), roomToCheer), start().y()};
}

/// Near the tile's front edge, so that the walker stands before their own tile.
QPointF BoardGeometry::footing(Lane lane, int column) const
{
    const QRectF tile = cell(lane, column);
    return deck.toBoard().map(QPointF(tile.center().x(), tile.top() + tile.height() * 0.8));
}

/// Towards the middle of the river, clear of the cliffs, and high enough that a party's seats do
/// not cover it.
QPointF BoardGeometry::splashUnder(int column) const
{
    return {std::lerp(footing(Lane::Up, column).x(), size.width() / 2.0, 0.36),
            qreal(floor - Scale::of(58))};
}

qreal BoardGeometry::walkerHeight() const
{
    return std::min(deck.bounds().height() * 0.53, cell(Lane::Up, 0).width() * 1.6);
}
