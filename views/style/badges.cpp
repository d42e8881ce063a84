#include "views/style/badges.h"

#include "views/style/colors.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>

namespace {

constexpr QColor bronze(0x9a, 0x62, 0x00);

/// On a square of 10 by 10.
QList<QLineF> strokesOf(Badges::Glyph glyph)
{
    switch (glyph) {
    case Badges::Glyph::Tick:
        return {{3, 5.2, 4.5, 6.7}, {4.5, 6.7, 7.1, 3.6}};
    case Badges::Glyph::Cross:
        return {{3.3, 3.3, 6.7, 6.7}, {3.3, 6.7, 6.7, 3.3}};
    case Badges::Glyph::Bang:
        return {{5, 2.6, 5, 5.5}, {5, 7.4, 5, 7.5}};
    case Badges::Glyph::Hands:
        return {{5, 2.9, 5, 5.2}, {5, 5.2, 6.7, 6.1}};
    }
    Q_UNREACHABLE();
}

} // namespace

void Badges::paintMedal(QPainter &painter, const QRectF &square, const QString &number)
{
    const qreal radius = square.width() / 2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(bronze, radius * 0.1));
    painter.setBrush(Colors::gold);
    painter.drawEllipse(square.center(), radius * 0.95, radius * 0.95);
    if (!number.isEmpty()) {
        painter.setPen(QPen(Colors::mixed(bronze, Colors::gold, 0.5F), radius * 0.04));
        painter.drawEllipse(square.center(), radius * 0.78, radius * 0.78);
        return paintText(painter, square.center(), radius * 0.68, number, bronze.darker(130));
    }
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner)
        star.append(
            square.center()
            + QLineF::fromPolar(radius * (corner % 2 == 0 ? 0.66 : 0.29), 90 + 36 * corner).p2());
    painter.setPen(Qt::NoPen);
    painter.setBrush(bronze);
    painter.drawPolygon(star);
}

void Badges::paintCrown(QPainter &painter, const QRectF &square)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / 10, square.height() / 10);
    painter.setPen(QPen(bronze, 0.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Colors::gold);
    painter.drawPolygon(
        QPolygonF({{1.7, 8.4}, {0.9, 3}, {3.3, 5.2}, {5, 1.9}, {6.7, 5.2}, {9.1, 3}, {8.3, 8.4}}));
    painter.setPen(Qt::NoPen);
    painter.setBrush(Colors::brokenTile);
    painter.drawEllipse(QPointF(5, 6.5), 0.8, 0.8);
    painter.restore();
}

void Badges::paintDay(QPainter &painter, const QRectF &square, DayState state,
                      const QPalette &palette)
{
    const qreal rim = square.width() * 0.08;
    const QRectF disc = square.adjusted(rim, rim, -rim, -rim);
    const auto paintDisc = [&](const QColor &edge, const QBrush &fill) {
        painter.setPen(QPen(edge, rim));
        painter.setBrush(fill);
        painter.drawEllipse(disc);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    switch (state) {
    case DayState::Unplayed:
        return paintDisc(palette.color(Colors::border), Qt::NoBrush);
    case DayState::Begun:
        paintDisc(palette.color(QPalette::Link), Qt::NoBrush);
        painter.setBrush(palette.link());
        return painter.drawChord(disc, 90 * 16, 180 * 16);
    case DayState::GivenUp:
        painter.setPen(Qt::NoPen);
        painter.setBrush(Colors::brokenTile);
        painter.drawRoundedRect(disc, 2 * rim, 2 * rim);
        return paintGlyph(painter, square, Glyph::Cross, Colors::mark);
    case DayState::Late:
        paintDisc(palette.color(Colors::success), Qt::NoBrush);
        return paintGlyph(painter, square, Glyph::Hands, palette.color(Colors::success));
    case DayState::Crossed:
        paintDisc(Colors::heldTile, Colors::heldTile);
        return paintGlyph(painter, square, Glyph::Tick, Colors::mark);
    case DayState::Perfect:
        return paintMedal(painter, square);
    }
}

void Badges::paintText(QPainter &painter, QPointF centre, qreal height, const QString &text,
                       const QColor &color)
{
    QFont font = QGuiApplication::font();
    font.setBold(true);
    font.setStyleStrategy(QFont::PreferNoShaping);
    QPainterPath outline;
    outline.addText({}, font, text);
    const QRectF bounds = outline.boundingRect();
    const qreal scale = height / bounds.height();
    const QTransform placing(scale, 0, 0, scale, centre.x(), centre.y());
    painter.fillPath(placing.map(outline.translated(-bounds.center())), color);
}

void Badges::paintGlyph(QPainter &painter, const QRectF &square, Glyph glyph, const QColor &color)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / 10, square.height() / 10);
    painter.setPen(QPen(color, 1.2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(strokesOf(glyph));
    painter.restore();
}
