#include "views/board/tiledelegate.h"

#include "model/items/bridgetablemodel.h"
#include "views/style/colors.h"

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
    const TileFace face = isVeiled(index) ? TileFace::Glass : faceOf(index);
    const QSize size = option.rect.size();
    const auto draw = [&](QPainter &tile) { paintTile(tile, QRect(QPoint(), size), face); };
    painter->drawPixmap(option.rect.topLeft(),
                        m_pictures.get(face, size, painter->device()->devicePixelRatio(), draw));
    if (option.state.testFlag(QStyle::State_MouseOver)
        && (face == TileFace::NextUp || face == TileFace::NextDown))
        overlay(*painter, option.rect, Qt::NoPen, Colors::withAlpha(Colors::mark, 90));
    if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
        overlay(*painter, option.rect, QPen(Colors::ink, 4), Qt::NoBrush);
        overlay(*painter, option.rect, QPen(Colors::mark, 2, Qt::DotLine), Qt::NoBrush);
    }
}

QSize TileDelegate::sizeHint(const QStyleOptionViewItem &option,
                             const QModelIndex & /*index*/) const
{
    return option.rect.size(); // The board sizes the cells.
}
