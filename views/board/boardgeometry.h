#pragma once

#include "model/rules/command.h"

#include <QRect>

/// Where everything lies on a board of some size: the tiles in the middle, a bank on each side.
struct BoardGeometry
{
    static BoardGeometry fit(QSize size, int length);

    QRect cell(Lane lane, int column) const;
    QRect startBank() const;
    QRect goalBank() const;

    /// The measure for whatever stands on the board.
    qreal unit() const;

    bool operator==(const BoardGeometry &) const = default;

    QSize size;
    int length = 0;
    QSize cellSize;
    QRect grid;
};
