#pragma once

#include "model/items/seatmodel.h"
#include "views/widgets/slotlist.h"

/// A party's seats side by side, sharing the width.
class PartyStrip : public SlotList
{
    Q_OBJECT

public:
    explicit PartyStrip(QWidget *parent = nullptr);

    void present(const Snapshot &game);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    SeatModel *m_seats;
};
