#pragma once

#include "views/widgets/rowdelegate.h"

/// A past game in one row. An unfinished one ends in a link that resumes it.
class HistoryDelegate : public RowDelegate
{
    Q_OBJECT

public:
    using RowDelegate::RowDelegate;

    static bool isUnfinished(const QModelIndex &index);

signals:
    void resumeClicked(const QModelIndex &index);

protected:
    void paintRow(Row &row, const QModelIndex &index) const override;
    bool editorEvent(QEvent *event, QAbstractItemModel *model, const QStyleOptionViewItem &option,
                     const QModelIndex &index) override;
};
