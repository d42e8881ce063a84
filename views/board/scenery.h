#pragma once

#include "views/board/boardgeometry.h"

#include <QPixmap>

class QWidget;

/// All of a board that never moves, seen from above: the gorge, the banks, the beams and the
/// column numbers. Colours, font and pixel ratio are those of `board`.
QPixmap paintScenery(const BoardGeometry &geometry, const QWidget &board);
