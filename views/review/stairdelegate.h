#pragma once

#include "views/widgets/rowdelegate.h"

/// An attempt as a bar: a square for each column crossed, and how it ended. Together the bars make
/// a staircase.
class StairDelegate : public RowDelegate
{
    Q_OBJECT

public:
    using RowDelegate::RowDelegate;

protected:
    void paintRow(Row &row, const QModelIndex &index) const override;
};
