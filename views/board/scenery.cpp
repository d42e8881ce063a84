#include "views/board/scenery.h"

#include "views/board/landscape.h"
#include "views/style/colors.h"

#include <QPainter>
#include <QWidget>

namespace {

constexpr QColor vermilion(0xd8, 0x4a, 0x32);

/// The cable hangs between two towers, and holds a hanger at every seam of the deck.
void paintCable(QPainter &painter, const BoardGeometry &geometry, qreal unit, bool lit)
{
    const QRectF deck = geometry.grid;
    const auto cableAt = [&](qreal share) {
        return QPointF(deck.left() + deck.width() * share,
                       deck.top() - unit * (2.2 + 34 * (share - 0.5) * (share - 0.5)));
    };
    const int hangers = geometry.length * (geometry.length < 8 ? 3 : geometry.length < 13 ? 2 : 1);
    QPolygonF cable;
    for (int hanger = 0; hanger <= hangers; ++hanger) {
        cable.append(cableAt(qreal(hanger) / hangers));
        painter.fillRect(QRectF(cable.last() - QPointF(0.12 * unit, 0),
                                QPointF(cable.last().x() + 0.12 * unit, deck.top())),
                         Colors::withAlpha(vermilion.darker(130), 190));
    }
    painter.setPen(QPen(vermilion.darker(115), 0.55 * unit));
    painter.drawPolyline(cable);
    const QPointF backstay(-11 * unit, 11.5 * unit);
    painter.drawLine(cable.first(), cable.first() + backstay);
    painter.drawLine(cable.last(), cable.last() + QPointF(-backstay.x(), backstay.y()));
    painter.setPen(Qt::NoPen);
    for (const auto &[radius, alpha] : {std::pair(1.2, 45), {0.5, 255}}) {
        painter.setBrush(Colors::withAlpha(Colors::gold, alpha));
        for (const QPointF &lantern : lit ? cable : QPolygonF())
            painter.drawEllipse(lantern, radius * unit, radius * unit);
    }
}

void paintTower(QPainter &painter, QPointF foot, qreal unit)
{
    const QRectF post(foot.x() - 0.95 * unit, foot.y() - 12 * unit, 1.9 * unit, 12.6 * unit);
    painter.fillRect(post, vermilion);
    painter.fillRect(post.adjusted(1.2 * unit, 0, 0, 0), vermilion.darker(135));
    painter.setBrush(vermilion.darker(160));
    painter.drawRoundedRect(
        QRectF(foot.x() - 1.5 * unit, post.top() - 0.6 * unit, 3 * unit, 1.2 * unit), 0.5 * unit,
        0.5 * unit);
}

void paintDeck(QPainter &painter, const BoardGeometry &geometry, qreal unit)
{
    const QRectF deck = geometry.grid;
    const qreal beam = std::max(2.0, 0.5 * unit);
    for (const qreal y : {deck.top(), deck.center().y()})
        painter.fillRect(QRectF(deck.left(), y - beam / 2, deck.width(), beam), Colors::girder);
    for (int seam = 0; seam <= geometry.length; ++seam)
        painter.fillRect(QRectF(deck.left() + seam * geometry.cellSize.width() - beam / 2,
                                deck.top(), beam, deck.height()),
                         Colors::girder);
    const QRectF girder = QRectF(geometry.girder()).adjusted(-1.4 * unit, -beam / 2, 1.4 * unit, 0);
    painter.setBrush(Colors::girder);
    painter.drawRoundedRect(girder, 0.6 * unit, 0.6 * unit);
    painter.fillRect(QRectF(girder.left() + 0.3 * unit, girder.bottom() - 0.2 * unit,
                            girder.width() - 0.6 * unit, 0.6 * unit),
                     vermilion);
    painter.setPen(Colors::columnNumber);
    for (int column = 0; column < geometry.length; ++column) {
        QRect plate = geometry.cell(Lane::Up, column);
        plate.moveCenter({plate.center().x(), geometry.girder().center().y() - 1});
        painter.drawText(plate, Qt::AlignCenter, QString::number(column + 1));
    }
}

void paintFlag(QPainter &painter, const BoardGeometry &geometry, qreal unit)
{
    const QPointF foot(std::min(geometry.goal().x() + 5 * unit, geometry.size.width() - 6 * unit),
                       geometry.grid.top() + 4 * unit);
    const qreal square = 1.25 * unit;
    const QPointF tip = foot - QPointF(0, 11 * unit);
    for (int patch = 0; patch < 12; ++patch) {
        const int across = patch % 4;
        const int down = patch / 4;
        painter.fillRect(QRectF(tip + QPointF(across, down + 0.18 * (across % 2)) * square,
                                QSizeF(square, square)),
                         (across + down) % 2 == 0 ? Colors::ink : Colors::mark);
    }
    painter.setPen(QPen(Colors::columnNumber, 0.45 * unit, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(foot, tip);
}

} // namespace

QPixmap paintScenery(const BoardGeometry &geometry, const QWidget &board)
{
    const bool night = Colors::isDark(board.palette());
    const qreal unit = geometry.size.height() / 100.0;
    QPixmap pixmap(geometry.size * board.devicePixelRatio());
    pixmap.setDevicePixelRatio(board.devicePixelRatio());
    QPainter painter(&pixmap);
    painter.setFont(board.font());
    paintLandscape(painter, geometry, night);
    if (geometry.length == 0)
        return pixmap;
    paintCable(painter, geometry, unit, night);
    for (const QPointF &foot : {QRectF(geometry.grid).topLeft(), QRectF(geometry.grid).topRight()})
        paintTower(painter, foot, unit);
    paintDeck(painter, geometry, unit);
    paintFlag(painter, geometry, unit);
    return pixmap;
}
