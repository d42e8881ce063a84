#pragma once

#include "views/board/tileart.h"

#include <QAbstractItemDelegate>
#include <QMap>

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
    const QPixmap &picture(TileFace face, QSize size, qreal pixelRatio) const;

    // Not QPixmapCache, whose clean-up timer would wake an idle game.
    mutable QMap<TileFace, QPixmap> m_pictures;
};
