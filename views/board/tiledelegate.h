#pragma once

#include "views/board/tileart.h"
#include "views/style/picturecache.h"

#include <QAbstractItemDelegate>

#include <optional>

/// Paints a cell of a BridgeTableModel from its roles alone.
class TileDelegate : public QAbstractItemDelegate
{
    Q_OBJECT

public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    /// From this column on, every tile is drawn as plain glass, whatever the model says.
    void setVeil(std::optional<int> firstColumn) { m_veil = firstColumn; }
    std::optional<int> veil() const { return m_veil; }
    bool isVeiled(const QModelIndex &index) const { return m_veil && index.column() >= *m_veil; }

    /// On that many columns, a tile that held is drawn in gold.
    void setLit(int columns) { m_lit = columns; }
    int lit() const { return m_lit; }

    /// Call it when the cells have moved.
    void forgetPictures() { m_pictures = {}; }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    void paintFace(QPainter &painter, const QRect &cell, const QModelIndex &index,
                   TileFace face) const;

    std::optional<int> m_veil;
    int m_lit = 0;
    mutable PictureCache<std::tuple<TileFace, int, int>> m_pictures;
};
