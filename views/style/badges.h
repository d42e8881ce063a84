#pragma once

#include "model/records/achievements.h"

#include <QPalette>
#include <QRectF>

class QPainter;

/// Small round emblems, each drawn to fill a square.
namespace Badges {

/// For perfect memory: gold, with a number on it, or else a star.
void paintMedal(QPainter &painter, const QRectF &square, const QString &number = {});

/// For a week's champion.
void paintCrown(QPainter &painter, const QRectF &square);

/// Each state has a shape of its own, as well as a colour.
void paintDay(QPainter &painter, const QRectF &square, DayState state, const QPalette &palette);

/// As an outline, which looks right under any transformation, and loads no font of its own size.
void paintText(QPainter &painter, QPointF centre, qreal height, const QString &text,
               const QColor &color);

enum class Glyph { Tick, Cross, Bang, Hands };

/// A few strokes, in the middle half of the square.
void paintGlyph(QPainter &painter, const QRectF &square, Glyph glyph, const QColor &color);

} // namespace Badges
