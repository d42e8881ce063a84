#include "views/board/boardgeometry.h"

#include "model/items/bridgetablemodel.h"
#include "views/style/scale.h"

BoardGeometry BoardGeometry::fit(QSize size, int length)
{
    const int narrowestBank = std::max(Scale::of(54), size.width() / 14);
    const int numberBand = std::max(Scale::of(26), size.height() / 7);
    const int widest = (size.width() - 2 * narrowestBank) / std::max(length, 1);
    const int tallest = (size.height() - 2 * numberBand) / 2;

    // A tile may be half as long again as it is broad, so long bridges still fill the board.
    const QSize cellSize(std::max(1, std::min(widest, tallest * 3 / 2)),
                         std::max(1, std::min(tallest, widest * 3 / 2)));
    QRect grid(0, 0, cellSize.width() * length, cellSize.height() * 2);
    grid.moveTo((size.width() - grid.width()) / 2, (size.height() - grid.height()) / 2);
    return {size, length, cellSize, grid};
}

QRect BoardGeometry::cell(Lane lane, int column) const
{
    const int row = BridgeTableModel::rowOf(lane);
    return {grid.topLeft() + QPoint(column * cellSize.width(), row * cellSize.height()), cellSize};
}

QRect BoardGeometry::startBank() const
{
    return {0, grid.top(), grid.left(), grid.height()};
}

QRect BoardGeometry::goalBank() const
{
    return {grid.topRight() + QPoint(1, 0), QPoint(size.width() - 1, grid.bottom())};
}

qreal BoardGeometry::unit() const
{
    return std::min({cellSize.width() * 1.1, cellSize.height() * 0.85, grid.left() * 1.15});
}
