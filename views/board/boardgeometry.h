#pragma once

#include "model/rules/command.h"
#include "views/board/deck.h"

/// Where everything lies on a board of some size. The bridge hangs between two banks, high enough
/// that a page can lay its cards over the gorge without moving or covering it.
struct BoardGeometry
{
    // What a page may lay over the foot of the board, at the design's scale: a bar, and cards on
    // it.
    static constexpr int barHeight = 84;
    static constexpr int cardHeight = 142;

    static BoardGeometry fit(QSize size, int length);

    /// On the deck's plan.
    QRect cell(Lane lane, int column) const;

    /// The beam along the near edge, which carries the columns' numbers, and the truss under it.
    QRect girder() const;
    QRect truss() const;

    // Places for the walker's feet.
    QPointF start() const;
    QPointF goal() const;
    QPointF footing(Lane lane, int column) const;
    QPointF splashUnder(int column) const;

    /// Small enough that the walker stays within one column, and mostly within one lane.
    qreal walkerHeight() const;

    bool operator==(const BoardGeometry &) const = default;

    QSize size;
    Deck deck;
    int floor = 0; ///< The lowest line of the gorge that is in sight.
};
