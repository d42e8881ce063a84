#pragma once

#include "views/widgets/slotlist.h"

/// A week of a WeekRateModel as a point with its figure, joined to the weeks beside it. The rate
/// runs from the lowest week's at the foot to 100% at the top.
class WeekDelegate : public SlotDelegate
{
public:
    using SlotDelegate::SlotDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
};
