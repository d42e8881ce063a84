#include "views/records/rungdelegate.h"

#include "model/items/laddermodel.h"
#include "model/rules/bridge.h"
#include "views/board/figures.h"
#include "views/style/badges.h"
#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QPainter>

void RungDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    const QRectF slot = option.rect;
    const QPalette &palette = option.palette;
    const bool hasMedal = index.data(LadderModel::MedalRole).toBool();
    const bool chosen = option.state.testFlag(QStyle::State_Selected);
    const qreal figure = std::min(slot.width() * 1.7, slot.height() * 0.3);
    const qreal ground = slot.bottom() - option.fontMetrics.height() - Scale::of(2);
    const qreal height = (ground - slot.top() - figure)
                         * index.data(LadderModel::LengthRole).toInt() / Bridge::maxLength;
    const QRectF pillar(slot.left() + Scale::of(2), ground - height, slot.width() - Scale::of(4),
                        height);

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(palette.color(chosen ? QPalette::Link : Colors::muted));
    painter->drawText(slot, Qt::AlignHCenter | Qt::AlignBottom, index.data().toString());
    painter->setPen(chosen ? QPen(palette.brush(option.state.testFlag(QStyle::State_HasFocus)
                                                    ? QPalette::Text
                                                    : QPalette::Highlight),
                                  Scale::of(2.4))
                           : QPen(Qt::NoPen));
    painter->setBrush(hasMedal ? Colors::heldTile
                               : Colors::withAlpha(palette.color(Colors::border), 100));
    painter->drawRoundedRect(pillar, Scale::of(4), Scale::of(4));
    painter->translate(pillar.center().x(), pillar.top() - Scale::of(2));
    if (hasMedal) {
        const qreal side = std::min(pillar.width(), figure);
        Badges::paintMedal(*painter, {-side / 2, -side, side, side});
    } else if (index.data(LadderModel::NextRole).toBool()) {
        painter->scale(figure, figure);
        Figures::paintWalker(*painter, Figures::Pose::Standing, {});
    }
    painter->restore();
}
