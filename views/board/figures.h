#pragma once

#include <QRectF>

#include <optional>

class QPainter;

/// The walker, who is 1 tall and has their feet at the origin.
namespace Figures {

enum class Pose { Standing, Hopping, Wary, Falling, Cheering, Afloat };

/// In a party, the walker wears a seat's colour and number. Afloat, the origin is on the water.
void paintWalker(QPainter &painter, Pose pose, std::optional<int> seat);
inline constexpr QRectF walkerBounds(-0.5, -1.08, 1, 1.24);

} // namespace Figures
