#pragma once

#include <QRectF>

class QPainter;

/// What glass and confetti do, `time` running from 0 to 1.
namespace Effects {

/// Cracks spreading from under the walker's feet.
void paintStrain(QPainter &painter, const QRectF &tile, qreal time);

/// A flash and a widening ring: the glass has held.
void paintRelief(QPainter &painter, const QRectF &tile, qreal time);

/// Glass flying apart, around the origin, from a tile whose side is 1.
void paintShards(QPainter &painter, qreal time);

/// Thrown from `source` over all of `area`.
void paintConfetti(QPainter &painter, const QRectF &area, QPointF source, qreal time);

} // namespace Effects
