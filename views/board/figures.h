#pragma once

#include <QRectF>

class QPainter;

/// The walker, drawn around the origin, on a tile whose side is 1.
namespace Figures {

enum class Arms { Down, Up };

/// The origin is the middle of the tile.
void paintWalker(QPainter &painter, Arms arms);
inline constexpr QRectF walkerBounds(-0.3, -0.66, 0.6, 0.86);

} // namespace Figures
