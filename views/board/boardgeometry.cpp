#include "views/board/boardgeometry.h"

#include "model/items/bridgetablemodel.h"
#include "views/style/scale.h"

#include <cmath>

BoardGeometry BoardGeometry::fit(QSize size, int length)
{
    const int narrowestBank = std::max(Scale::of(58), size.width() / 15);
    const int widest = std::max(1, (size.width() - 2 * narrowestBank) / std::max(length, 1));
    const int tallest = std::max(1, size.height() * 118 / 1000);
    const QSize cellSize(std::min(widest, tallest * 7 / 2), std::min(tallest, widest * 8 / 5));
    QRect grid(0, 0, cellSize.width() * length, cellSize.height() * 2);
    grid.moveTo((size.width() - grid.width()) / 2, size.height() * 455 / 1000 - grid.height());
    return {size, length, cellSize, grid, size.height() - Scale::of(barHeight)};
}

QRect BoardGeometry::cell(Lane lane, int column) const
{
    const int row = BridgeTableModel::rowOf(lane);
    return {grid.topLeft() + QPoint(column * cellSize.width(), row * cellSize.height()), cellSize};
}

QRect BoardGeometry::girder() const
{
    return {grid.left(), grid.bottom() + 1, grid.width(), Scale::of(18)};
}

QPointF BoardGeometry::start() const
{
    return {grid.left() - std::min(grid.left() * 0.52, walkerHeight() * 0.6),
            grid.top() + grid.height() * 0.66};
}

QPointF BoardGeometry::goal() const
{
    const qreal roomToCheer = 0.42 * walkerHeight();
    return {size.width() - std::max(start().x(), roomToCheer), start().y()};
}

QPointF BoardGeometry::footing(Lane lane, int column) const
{
    const QRectF tile = cell(lane, column);
    return {tile.center().x(), tile.top() + tile.height() * 0.6};
}

/// The current carries a fall from either end clear of the cliffs.
QPointF BoardGeometry::splashUnder(int column) const
{
    return {std::lerp(footing(Lane::Up, column).x(), size.width() / 2.0, 0.36),
            qreal(floor - Scale::of(46))};
}

qreal BoardGeometry::walkerHeight() const
{
    return std::min(size.height() * 0.165, cellSize.width() * 1.8);
}
