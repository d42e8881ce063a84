#pragma once

#include "model/rules/trail.h"

#include <QRectF>

class QPainter;

/// What glass, water and confetti do, `time` running from 0 to 1.
namespace Effects {

/// Cracks spreading from under the walker's feet.
void paintStrain(QPainter &painter, const QRectF &tile, qreal time);

/// A flash and a widening ring: the glass has held.
void paintRelief(QPainter &painter, const QRectF &tile, qreal time);

/// Glass dropping from `tile` to the river. `unit` is the walker's height.
void paintShards(QPainter &painter, const QRectF &tile, QPointF river, qreal unit, qreal time,
                 Fall fall);

/// Spray, and rings on the water.
void paintSplash(QPainter &painter, QPointF river, qreal unit, qreal time);

/// A note that rises from `source` as its tile lights up.
void paintNote(QPainter &painter, QPointF source, qreal unit, qreal time);

/// Thrown from `source` over all of `area`.
void paintConfetti(QPainter &painter, const QRectF &area, QPointF source, qreal time);

} // namespace Effects
