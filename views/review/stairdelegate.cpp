#include "views/review/stairdelegate.h"

#include "model/items/attemptmodel.h"
#include "views/style/badges.h"
#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QPainter>

namespace {

void paintStep(QPainter &painter, const QRectF &square, const Trail &trail, int column,
               const QPalette &palette)
{
    const bool fell = trail.fall && column == trail.crossed();
    const bool slipped = fell && trail.fall == Fall::Slip;
    QColor color = column < trail.crossed() ? Colors::heldTile
                                            : Colors::withAlpha(palette.color(Colors::border), 90);
    if (fell)
        color = slipped ? Colors::brokenTile : Colors::badLuck;
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(square, square.width() / 5, square.width() / 5);
    if (fell)
        Badges::paintGlyph(painter, square, slipped ? Badges::Glyph::Bang : Badges::Glyph::Cross,
                           Colors::mark);
    else if (column + 1 == trail.length && trail.crossed() == trail.length)
        Badges::paintGlyph(painter, square, Badges::Glyph::Tick, Colors::gold);
}

} // namespace

void StairDelegate::paintRow(Row &row, const QModelIndex &index) const
{
    const auto trail = index.data(AttemptModel::TrailRole).value<Trail>();
    const QString player = index.data(AttemptModel::PlayerRole).toString();
    const qreal words = Scale::of(205);
    const qreal labels = Scale::of(player.isEmpty() ? 100 : 200);
    const qreal pitch =
        std::min<qreal>(Scale::of(24), (row.widthLeft() - words - labels) / (trail.length + 0.5));
    row.take((row.widthLeft() - words - labels - pitch * (trail.length + 0.5)) / 2);
    row.write(index.data(AttemptModel::NumberRole).toString(), Scale::of(100), Colors::muted);
    row.write(player, labels - Scale::of(100));
    for (int column = 0; column < trail.length; ++column) {
        const QPointF centre = row.take(pitch).center();
        const qreal half = pitch * 0.43;
        paintStep(row.painter(), {centre - QPointF(half, half), centre + QPointF(half, half)},
                  trail, column, row.palette());
    }
    row.take(pitch / 2);
    const auto color = !trail.fall                ? Colors::success
                       : trail.fall == Fall::Slip ? Colors::error
                                                  : QPalette::Text;
    row.write(index.data(AttemptModel::OutcomeRole).toString(), row.widthLeft(), color);
}

#include "moc_stairdelegate.cpp"
