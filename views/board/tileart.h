#pragma once

#include <QRectF>

class QPainter;

/// Each way that a tile can look.
enum class TileFace { Glass, NextUp, NextDown, Held, Broken, Slip };

/// The tile within its cell, which leaves a gap for the beams.
QRectF tileRect(const QRectF &cell);

void paintTile(QPainter &painter, const QRectF &cell, TileFace face);
