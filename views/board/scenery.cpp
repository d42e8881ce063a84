#include "views/board/scenery.h"

#include "views/board/landscape.h"
#include "views/style/colors.h"

#include <QPainter>

namespace {

constexpr QColor vermilion(0xd8, 0x4a, 0x32);

/// The cable hangs along the far edge, between two towers. One on the near edge would hide tiles.
void paintCable(QPainter &painter, const Deck &deck, qreal unit, bool lit)
{
    const int columns = deck.columns();
    const int hangers = columns * (columns < 8 ? 3 : columns < 13 ? 2 : 1);
    QPolygonF cable;
    for (int hanger = 0; hanger <= hangers; ++hanger) {
        const qreal share = qreal(hanger) / hangers;
        const QPointF foot = deck.pointAt(share * columns, 0);
        cable.append(foot - QPointF(0, unit * (2.2 + 34 * (share - 0.5) * (share - 0.5))));
        painter.fillRect(
            QRectF(cable.last() - QPointF(0.12 * unit, 0), foot + QPointF(0.12 * unit, 0)),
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

void paintPost(QPainter &painter, QPointF foot, qreal height, qreal unit)
{
    const QRectF post(foot.x() - 0.95 * unit, foot.y() - height, 1.9 * unit, height + 0.6 * unit);
    painter.fillRect(post, vermilion);
    painter.fillRect(post.adjusted(1.2 * unit, 0, 0, 0), vermilion.darker(135));
    painter.setBrush(vermilion.darker(160));
    painter.drawRoundedRect(
        QRectF(foot.x() - 1.5 * unit, post.top() - 0.6 * unit, 3 * unit, 1.2 * unit), 0.5 * unit,
        0.5 * unit);
}

/// Rails along each lane, and a cross-beam at each seam, which ties a column's two tiles together.
void paintFrame(QPainter &painter, const Deck &deck, qreal unit)
{
    const QRectF plan = deck.plan();
    const qreal beam = std::max(2.4, 0.6 * unit);
    painter.save();
    painter.setTransform(deck.toBoard());
    for (int column = 0; column < deck.columns();
         column += 2) // Every other pair is a shade darker.
        painter.fillRect(QRectF(deck.cell(0, column) | deck.cell(1, column)),
                         Colors::withAlpha(Colors::girder, 30));
    for (const qreal y : {plan.top(), QRectF(deck.cell(0, 0)).bottom() - beam / 4,
                          deck.cell(1, 0).top() + beam / 4})
        painter.fillRect(QRectF(0, y - beam * 0.4, plan.width(), beam * 0.8), Colors::girder);
    for (int seam = 0; seam <= deck.columns(); ++seam)
        painter.fillRect(QRectF(deck.cell(0, seam).left() - beam / 2, 0, beam, plan.height()),
                         Colors::girder);
    painter.restore();
}

void paintTruss(QPainter &painter, const QRectF &truss, qreal unit)
{
    const int bays = std::max(1, qRound(truss.width() / truss.height() / 3.2));
    const qreal chord = truss.bottom() - 0.3 * unit;
    QPolygonF web;
    for (int joint = 0; joint <= 2 * bays; ++joint)
        web.append({truss.left() + truss.width() * joint / (2 * bays),
                    joint % 2 == 0 ? truss.top() : chord});
    painter.setPen(QPen(vermilion.darker(112), 0.42 * unit));
    for (int joint = 1; joint < web.size(); ++joint)
        painter.drawLine(web[joint - 1], web[joint]);
    painter.setPen(Qt::NoPen);
    painter.fillRect(QRectF(QPointF(web[1].x(), chord - 0.3 * unit),
                            QPointF(web[web.size() - 2].x(), truss.bottom())),
                     vermilion);
}

void paintGirder(QPainter &painter, const BoardGeometry &geometry, qreal unit)
{
    const QRectF girder =
        QRectF(geometry.girder()).adjusted(-1.4 * unit, -0.3 * unit, 1.4 * unit, 0);
    painter.setBrush(Colors::girder);
    painter.drawRoundedRect(girder, 0.6 * unit, 0.6 * unit);
}

void paintFlag(QPainter &painter, const BoardGeometry &geometry, qreal unit)
{
    const QPointF foot(std::min(geometry.goal().x() + 5 * unit, geometry.size.width() - 6 * unit),
                       geometry.deck.bounds().top() + 4 * unit);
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

QImage Scenery::paint() const
{
    const Deck &deck = geometry.deck;
    const qreal unit = geometry.size.height() / 100.0;
    QImage image(geometry.size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    QPainter painter(&image);
    paintLandscape(painter, geometry, night);
    if (deck.columns() == 0)
        return image;
    paintCable(painter, deck, unit, night);
    paintFrame(painter, deck, unit);
    for (const int end : {0, deck.columns()}) {
        paintPost(painter, deck.pointAt(end, 0), 12 * unit, unit);
        paintPost(painter, deck.pointAt(end, 1) + QPointF(end == 0 ? -1.2 : 1.2, 0) * unit,
                  4.5 * unit, unit);
    }
    paintTruss(painter, geometry.truss(), unit);
    paintGirder(painter, geometry, unit);
    paintFlag(painter, geometry, unit);
    return image;
}

void Scenery::paintNumbers(QPainter &painter) const
{
    painter.setPen(Colors::columnNumber);
    for (int column = 0; column < geometry.deck.columns(); ++column) {
        QRectF plate = geometry.girder();
        plate.moveCenter({geometry.deck.pointAt(column + 0.5, 1).x(), plate.center().y() - 1});
        painter.drawText(plate, Qt::AlignCenter | Qt::TextDontClip, QString::number(column + 1));
    }
}
