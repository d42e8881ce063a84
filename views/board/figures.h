#pragma once

#include <QRectF>

#include <optional>

class QPainter;

/// The walker, drawn around the origin, on a tile whose side is 1.
namespace Figures {

enum class Arms { Down, Up };

/// The origin is the middle of the tile. In a party, the walker wears a seat's colour and number.
void paintWalker(QPainter &painter, Arms arms, std::optional<int> seat);
inline constexpr QRectF walkerBounds(-0.3, -0.66, 0.6, 0.86);

} // namespace Figures
