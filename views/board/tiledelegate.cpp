#include "views/board/tiledelegate.h"

#include "model/bridgetablemodel.h"
#include "views/colors.h"

#include <QPainter>

namespace {

TileFace faceOf(const QModelIndex &index)
{
    const auto mark = index.data(BridgeTableModel::MarkRole).value<Mark>();
    if (mark == Mark::Held)
        return TileFace::Held;
    if (mark == Mark::Broken)
        return index.data(BridgeTableModel::SlipRole).toBool() ? TileFace::Slip : TileFace::Broken;
    if (!index.data(BridgeTableModel::NextRole).toBool())
        return TileFace::Glass;
    return BridgeTableModel::laneOf(index.row()) == Lane::Up ? TileFace::NextUp
                                                             : TileFace::NextDown;
}

void overlay(QPainter &painter, const QRect &cell, const QPen &pen, const QBrush &brush)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(tileRect(cell), 6, 6);
    painter.restore();
}

} // namespace

void TileDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    const qreal pixelRatio = painter->device()->devicePixelRatio();
    painter->drawPixmap(option.rect.topLeft(),
                        picture(faceOf(index), option.rect.size(), pixelRatio));
    if (option.state.testFlag(QStyle::State_MouseOver)
        && index.data(BridgeTableModel::NextRole).toBool())
        overlay(*painter, option.rect, Qt::NoPen, Colors::withAlpha(Colors::gold, 40));
    if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
        overlay(*painter, option.rect, QPen(Colors::mark, 3, Qt::DotLine), Qt::NoBrush);
}

QSize TileDelegate::sizeHint(const QStyleOptionViewItem &option,
                             const QModelIndex & /*index*/) const
{
    return option.rect.size(); // The board sizes the cells.
}

const QPixmap &TileDelegate::picture(TileFace face, QSize size, qreal pixelRatio) const
{
    QPixmap &pixmap = m_pictures[face];
    if (pixmap.size() != size * pixelRatio || pixmap.devicePixelRatio() != pixelRatio) {
        pixmap = QPixmap(size * pixelRatio);
        pixmap.setDevicePixelRatio(pixelRatio);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paintTile(painter, QRect(QPoint(), size), face);
    }
    return pixmap;
}
