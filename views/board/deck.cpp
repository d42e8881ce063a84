#include "views/board/deck.h"

#include <QPolygonF>

Deck::Deck(const QRect &bounds, int columns)
    : m_bounds(bounds)
    , m_columns(columns)
{
    const QRectF flat = plan();
    const QRectF seen = bounds;
    // A short bridge needs the slant of a long one, or it stands up like a wall.
    const QPointF inset(std::max(0.047 * seen.width(), 0.22 * seen.height()), 0);
    QTransform::quadToQuad(
        QPolygonF({flat.topLeft(), flat.topRight(), flat.bottomRight(), flat.bottomLeft()}),
        QPolygonF({seen.topLeft() + inset, seen.topRight() - inset, seen.bottomRight(),
                   seen.bottomLeft()}),
        m_toBoard);
}

QRect Deck::cell(int row, int column) const
{
    const QSize size(m_bounds.width() / std::max(1, m_columns), m_bounds.height() * 44 / 100);
    // What the two lanes leave is the gap between them.
    return {QPoint(column * size.width(), row * (m_bounds.height() - size.height())), size};
}

QPointF Deck::pointAt(qreal column, qreal nearness) const
{
    return m_toBoard.map(QPointF(column * cell(0, 0).width(), nearness * m_bounds.height()));
}

std::optional<std::pair<int, int>> Deck::cellAt(QPointF point) const
{
    const QPointF onPlan = m_toBoard.inverted().map(point);
    const int column = static_cast<int>(onPlan.x()) / std::max(1, cell(0, 0).width());
    for (const int row : {0, 1}) {
        if (column < m_columns && QRectF(cell(row, column)).contains(onPlan) && onPlan.x() >= 0)
            return std::pair(row, column);
    }
    return std::nullopt;
}
