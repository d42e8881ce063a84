#include "views/records/weekdelegate.h"

#include "model/items/weekratemodel.h"
#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QPainter>

namespace {

/// From 0 at the foot of the chart to 1 at its top. Unset for a week with no rate.
std::optional<qreal> levelOf(const QModelIndex &week)
{
    const QVariant permille = week.data(WeekRateModel::PermilleRole);
    if (!permille.isValid())
        return std::nullopt;
    int lowest = 950; // So that a slip or two is no cliff.
    for (int row = 0; row < week.model()->rowCount(); ++row) {
        if (const QVariant other = week.siblingAtRow(row).data(WeekRateModel::PermilleRole);
            other.isValid())
            lowest = std::min(lowest, other.toInt());
    }
    return qreal(permille.toInt() - lowest) / (1000 - lowest);
}

/// The lines to the weeks beside it rise, on the whole, so its figure goes under the point.
bool isInADip(const QModelIndex &week)
{
    const qreal level = levelOf(week).value_or(0);
    return levelOf(week.siblingAtRow(week.row() - 1)).value_or(level)
               + levelOf(week.siblingAtRow(week.row() + 1)).value_or(level)
           > 2 * level;
}

} // namespace

void WeekDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    const QRectF slot = option.rect;
    const qreal line = option.fontMetrics.height();
    const QRectF plot = slot.adjusted(0, 1.6 * line, 0, -2.7 * line);
    const auto pointOf = [&](int step, qreal level) {
        return QPointF(plot.center().x() + step * slot.width(),
                       plot.bottom() - level * plot.height());
    };
    const std::optional<qreal> level = levelOf(index);

    painter->save();
    painter->setClipRect(slot);
    painter->setRenderHint(QPainter::Antialiasing);
    if (option.state.testFlag(QStyle::State_HasFocus))
        painter->fillRect(slot, option.palette.alternateBase());
    painter->fillRect(QRectF(slot.left(), slot.bottom() - line - Scale::of(2), slot.width(), 1),
                      option.palette.brush(Colors::border));
    painter->setPen(option.palette.color(Colors::muted));
    painter->drawText(slot, Qt::AlignHCenter | Qt::AlignBottom, index.data().toString());
    const QPointF point = pointOf(0, level.value_or(0));
    if (level) {
        painter->setPen(QPen(option.palette.highlight(), Scale::of(2)));
        for (const int step : {-1, 1}) {
            if (const auto beside = levelOf(index.siblingAtRow(index.row() + step)))
                painter->drawLine(point, pointOf(step, *beside));
        }
        painter->setBrush(option.palette.highlight());
        painter->drawEllipse(point, 3.5 * Scale::factor(), 3.5 * Scale::factor());
        painter->setPen(option.palette.color(QPalette::Text));
    }
    const qreal foot =
        !level ? slot.bottom() - 1.4 * line : point.y() + (isInADip(index) ? 1.3 : -0.5) * line;
    painter->drawText(QRectF(slot.left(), foot - 2 * line, slot.width(), 2 * line),
                      Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap,
                      index.data(WeekRateModel::FigureRole).toString());
    painter->restore();
}
