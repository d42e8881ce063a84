#pragma once

#include "model/rules/command.h"

#include <QRect>

/// Where everything lies on a board of some size. The bridge hangs in the upper half, between two
/// banks, so a page can lay its cards over the gorge without moving it.
struct BoardGeometry
{
    /// The height of the bar that a page lays over the foot of the board, at the design's scale.
    static constexpr int barHeight = 84;

    static BoardGeometry fit(QSize size, int length);

    QRect cell(Lane lane, int column) const;

    /// The beam under the tiles, which carries their numbers.
    QRect girder() const;

    // Places for the walker's feet.
    QPointF start() const;
    QPointF goal() const;
    QPointF footing(Lane lane, int column) const;
    QPointF splashUnder(int column) const;

    /// Small enough that the walker stays within one column.
    qreal walkerHeight() const;

    bool operator==(const BoardGeometry &) const = default;

    QSize size;
    int length = 0;
    QSize cellSize;
    QRect grid;
    int floor = 0; ///< The lowest line of the gorge that is in sight.
};
