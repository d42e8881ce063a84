#pragma once

#include "views/board/boardgeometry.h"

class QPainter;

/// The sky, the mountains, the gorge with its river, and the two banks, by day or by night.
void paintLandscape(QPainter &painter, const BoardGeometry &geometry, bool night);
