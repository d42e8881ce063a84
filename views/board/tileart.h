#pragma once

#include <QRectF>

class QPainter;

/// Each way that a tile can look.
enum class TileFace { Glass, NextUp, NextDown, Held, Lit, Broken, Slip };

/// The tile within its cell, which leaves a gap for the beams.
QRectF tileRect(const QRectF &cell);

/// As shapes, which stay sharp under any transform and at any pixel ratio.
void paintTile(QPainter &painter, const QRectF &cell, TileFace face);
