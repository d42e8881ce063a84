#pragma once

#include <QRectF>

class QPainter;

/// What moves on the board. Each is drawn around the origin, on a tile whose side is 1.
namespace Figures {

enum class Arms { Down, Up };

/// The walker, with the origin at the middle of the tile.
void paintWalker(QPainter &painter, Arms arms);
inline constexpr QRectF walkerBounds(-0.3, -0.66, 0.6, 0.86);

/// Glass flying apart and falling, `time` running from 0 to 1.
void paintShards(QPainter &painter, qreal time);
inline constexpr QRectF shardBounds(-1.1, -1.1, 2.2, 2.2);

} // namespace Figures
