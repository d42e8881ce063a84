#pragma once

#include <QRect>
#include <QTransform>

#include <optional>

/// The bridge's floor, seen from a little above. Its cells are plain rectangles on a flat plan, and
/// one transform takes that plan to the board. Painting, clicks, the walker and the rectangles that
/// a screen reader gets all go through it.
class Deck
{
public:
    Deck() = default;

    /// The near edge is as wide as `bounds`, and the far edge narrower.
    Deck(const QRect &bounds, int columns);

    const QRect &bounds() const { return m_bounds; }
    int columns() const { return m_columns; }

    /// The whole floor, and one cell, on the plan. Row 0 is the far lane.
    QRect plan() const { return {QPoint(), m_bounds.size()}; }
    QRect cell(int row, int column) const;

    const QTransform &toBoard() const { return m_toBoard; }

    /// The place on the board that lies that many columns along, and that share of the way from the
    /// far edge to the near one.
    QPointF pointAt(qreal column, qreal nearness) const;

    /// The row and the column that a point of the board lies in.
    std::optional<std::pair<int, int>> cellAt(QPointF point) const;

    bool operator==(const Deck &) const = default;

private:
    QRect m_bounds;
    int m_columns = 0;
    QTransform m_toBoard;
};
