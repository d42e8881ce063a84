#include "views/widgets/rankingdelegate.h"

#include "model/items/rankingmodel.h"
#include "views/style/badges.h"
#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QPainter>

namespace {

using Outcome = RankingModel::Outcome;

QRectF squareAt(QPointF centre, qreal side)
{
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

QFont chipFont(QFont font)
{
    font.setPixelSize(Scale::of(Scale::designTextSize * 0.86));
    return font;
}

void paintOutcome(QPainter &painter, const QStyleOptionViewItem &option, Outcome outcome,
                  const QString &text)
{
    const QRectF cell = option.rect;
    const qreal height = std::min<qreal>(Scale::of(22), cell.height() - 2);
    if (outcome == Outcome::Perfect)
        return Badges::paintMedal(painter, squareAt(cell.center(), height));
    const QColor color = option.palette.color(outcome == Outcome::Crossed  ? Colors::success
                                              : outcome == Outcome::GaveUp ? Colors::error
                                                                           : Colors::muted);
    if (outcome == Outcome::Crossed) {
        QRectF chip(0, 0, cell.width() - Scale::of(6), height);
        chip.moveCenter(cell.center());
        painter.setPen(Qt::NoPen);
        painter.setBrush(Colors::mixed(option.palette.color(QPalette::Base), color, 0.13F));
        painter.drawRoundedRect(chip, Scale::of(6), Scale::of(6));
    }
    painter.setPen(color);
    painter.setFont(chipFont(option.font));
    painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, text);
}

void paintWords(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index)
{
    const bool isName = index.column() == RankingModel::Name;
    const int crown = isName && index.data(RankingModel::CrownRole).toBool() ? Scale::of(22) : 0;
    const QRect room = option.rect.adjusted(Scale::of(4), 0, -Scale::of(4) - crown, 0);
    // From the middle, which leaves a namesake's tag in sight.
    const QString text =
        option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, room.width());
    painter.setPen(option.palette.color(QPalette::Text));
    painter.drawText(
        room, index.data(Qt::TextAlignmentRole).toInt() | Qt::AlignAbsolute | Qt::TextDontClip,
        text);
    const QPointF after(room.left() + option.fontMetrics.horizontalAdvance(text) + crown * 0.65,
                        QRectF(room).center().y());
    if (crown > 0)
        Badges::paintCrown(painter, squareAt(after, Scale::of(18)));
}

} // namespace

void RankingDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (index.data(RankingModel::HighlightRole).toBool())
        painter->fillRect(option.rect,
                          Colors::withAlpha(option.palette.color(QPalette::Highlight), 36));
    if (option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_Selected)) {
        painter->setPen(QPen(option.palette.highlight(), Scale::of(1.5)));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), Scale::of(5),
                                 Scale::of(5));
    }
    if (const auto outcome = index.data(RankingModel::OutcomeRole).value<Outcome>();
        outcome != Outcome::None)
        paintOutcome(*painter, option, outcome, index.data().toString());
    else
        paintWords(*painter, option, index);
    painter->restore();
}

QSize RankingDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const bool isDay = index.data(RankingModel::DayRole).isValid();
    return {isDay ? Scale::of(55)
                  : option.fontMetrics.horizontalAdvance(index.data().toString()) + Scale::of(16),
            option.fontMetrics.height()};
}

#include "moc_rankingdelegate.cpp"
