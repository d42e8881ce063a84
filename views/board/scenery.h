#pragma once

#include "views/board/boardgeometry.h"

#include <QPixmap>

class QWidget;

/// All of a board that never moves: the landscape, and the bridge without its tiles. The time of
/// day, the font and the pixel ratio are those of `board`.
QPixmap paintScenery(const BoardGeometry &geometry, const QWidget &board);
