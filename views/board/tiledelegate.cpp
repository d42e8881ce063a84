#include "views/board/tiledelegate.h"

#include "model/items/bridgetablemodel.h"
#include "views/style/colors.h"

#include <QPainter>

namespace {

TileFace faceOf(const QModelIndex &index, bool isLit)
{
    const auto mark = index.data(BridgeTableModel::MarkRole).value<Mark>();
    if (mark == Mark::Held)
        return isLit ? TileFace::Lit : TileFace::Held;
    if (mark == Mark::Broken)
        return index.data(BridgeTableModel::SlipRole).toBool() ? TileFace::Slip : TileFace::Broken;
    if (!index.data(BridgeTableModel::NextRole).toBool())
        return TileFace::Glass;
    return BridgeTableModel::laneOf(index.row()) == Lane::Up ? TileFace::NextUp
                                                             : TileFace::NextDown;
}

void overlay(QPainter &painter, const QRect &cell, const QPen &pen, const QBrush &brush)
{
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRect(tileRect(cell));
}

} // namespace

void TileDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    const TileFace face = isVeiled(index) ? TileFace::Glass : faceOf(index, index.column() < m_lit);
    paintFace(*painter, option.rect, index, face);
    if (option.state.testFlag(QStyle::State_MouseOver)
        && (face == TileFace::NextUp || face == TileFace::NextDown))
        overlay(*painter, option.rect, Qt::NoPen, Colors::withAlpha(Colors::mark, 90));
    if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
        overlay(*painter, option.rect, QPen(Colors::ink, 4), Qt::NoBrush);
        overlay(*painter, option.rect, QPen(Colors::mark, 2, Qt::DotLine), Qt::NoBrush);
    }
}

/// A tile in perspective is slow to draw, and each step repaints its neighbours' corners too. So
/// each is drawn once, through the painter's transform, and then copied.
void TileDelegate::paintFace(QPainter &painter, const QRect &cell, const QModelIndex &index,
                             TileFace face) const
{
    const QTransform toFloor = painter.transform();
    const QRect place = toFloor.mapRect(QRectF(cell)).toAlignedRect();
    const auto draw = [&](QPainter &picture) {
        picture.setTransform(toFloor * QTransform::fromTranslate(-place.x(), -place.y()));
        paintTile(picture, cell, face);
    };
    painter.resetTransform();
    painter.drawPixmap(place.topLeft(),
                       m_pictures.get({face, index.row(), index.column()}, place.size(),
                                      painter.device()->devicePixelRatio(), draw));
    painter.setTransform(toFloor);
}

QSize TileDelegate::sizeHint(const QStyleOptionViewItem &option,
                             const QModelIndex & /*index*/) const
{
    return option.rect.size(); // The deck sizes the cells.
}

#include "moc_tiledelegate.cpp"
