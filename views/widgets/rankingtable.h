#pragma once

#include "views/widgets/plaintable.h"

/// A RankingModel on screen. Names take the room that the figures leave, and many rows scroll.
class RankingTable : public PlainTable
{
    Q_OBJECT

public:
    explicit RankingTable(QWidget *parent = nullptr);

    /// It asks for the height of its rows, up to that many.
    void setRowsInSight(int rows);

    void reset() override;
    QSize sizeHint() const override;

protected:
    void updateGeometries() override;

private:
    int m_rowsInSight = 0;
};
