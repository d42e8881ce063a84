#pragma once

#include "model/items/seatmodel.h"

#include <QListView>

/// A party's seats side by side, sharing the width.
class PartyStrip : public QListView
{
    Q_OBJECT

public:
    explicit PartyStrip(QWidget *parent = nullptr);

    void present(const Snapshot &game);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void updateGeometries() override;

private:
    SeatModel *m_seats;
};
