#pragma once

#include "views/board/boardgeometry.h"

#include <QImage>

/// All of a board that never moves: the landscape, and the bridge without its tiles.
struct Scenery
{
    /// It uses no widget and no font, so any thread may call it.
    QImage paint() const;

    /// The columns' numbers on the girder, in the painter's font.
    void paintNumbers(QPainter &painter) const;

    bool operator==(const Scenery &) const = default;

    BoardGeometry geometry;
    bool night = false;
    qreal pixelRatio = 1;
};
