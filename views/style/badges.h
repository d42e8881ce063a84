#pragma once

#include <QRectF>

class QPainter;

/// Small round emblems, each drawn to fill a square.
namespace Badges {

/// For perfect memory: a star on gold.
void paintMedal(QPainter &painter, const QRectF &square);

} // namespace Badges
