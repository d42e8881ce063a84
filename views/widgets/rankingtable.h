#pragma once

#include "views/widgets/plaintable.h"

/// A RankingModel on screen. Names take the room that the figures leave, and what does not fit
/// scrolls. The highlighted row is brought into sight.
class RankingTable : public PlainTable
{
    Q_OBJECT

public:
    explicit RankingTable(QWidget *parent = nullptr);

    void reset() override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

protected:
    void updateGeometries() override;
    void resizeEvent(QResizeEvent *event) override;

private:
    int leastRowHeight() const;
    void bringOwnRowIntoSight();
};
