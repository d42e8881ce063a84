#pragma once

#include <QAbstractItemDelegate>

/// Paints a cell of a RankingModel: words, a name with its crown, or a day as a medal or a chip.
class RankingDelegate : public QAbstractItemDelegate
{
    Q_OBJECT

public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};
