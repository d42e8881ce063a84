#pragma once

#include "views/board/picturecache.h"
#include "views/board/tileart.h"

#include <QAbstractItemDelegate>

/// Paints a cell of a BridgeTableModel from its roles alone.
class TileDelegate : public QAbstractItemDelegate
{
    Q_OBJECT

public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    mutable PictureCache<TileFace> m_pictures;
};
