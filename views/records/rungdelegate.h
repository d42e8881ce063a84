#pragma once

#include "views/widgets/slotlist.h"

/// A rung of a LadderModel as a pillar as tall as its length: a medal on it, or the walker if it is
/// the next to win.
class RungDelegate : public SlotDelegate
{
public:
    using SlotDelegate::SlotDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
};
