#include "views/board/effects.h"

#include "views/style/colors.h"

#include <QPainter>

#include <array>
#include <cmath>
#include <numbers>

namespace {

/// A stand-in for chance: evenly spread, and the same in every frame.
qreal scatter(int index, qreal stride)
{
    return std::fmod((index + 1) * stride, 1.0);
}

qreal easedOut(qreal time)
{
    return 1 - std::pow(1 - time, 3);
}

} // namespace

void Effects::paintStrain(QPainter &painter, const QRectF &tile, qreal time)
{
    constexpr int crackCount = 9;
    const qreal side = std::min(tile.width(), tile.height());
    painter.setPen(QPen(Colors::gold, std::max(2.0, side * 0.035)));
    painter.setBrush(Colors::withAlpha(Colors::mark, qRound(20 + 70 * time)));
    painter.drawRoundedRect(tile, side * 0.08, side * 0.08);
    painter.setPen(QPen(Colors::mark, std::max(1.2, side * 0.018), Qt::SolidLine, Qt::RoundCap));
    for (int crack = 0; crack < crackCount; ++crack) {
        const qreal angle =
            2 * std::numbers::pi * (crack + 0.6 * scatter(crack, 0.618)) / crackCount;
        const qreal reach = (0.15 + 0.32 * time) * (0.8 + 0.2 * scatter(crack, 0.414));
        const auto along = [&](qreal share, qreal bend) {
            return tile.center()
                   + QPointF(std::cos(angle + bend) * tile.width(),
                             std::sin(angle + bend) * tile.height())
                         * reach * share;
        };
        painter.drawPolyline(
            QPolygonF({tile.center(), along(0.45, 0.2), along(0.7, -0.12), along(1, 0.06)}));
    }
}

void Effects::paintRelief(QPainter &painter, const QRectF &tile, qreal time)
{
    const qreal side = std::min(tile.width(), tile.height());
    const qreal spread = side * 0.2 * easedOut(time);
    const QColor glow = Colors::heldTile.lighter(190);
    painter.setPen(QPen(Colors::withAlpha(glow, qRound(255 * (1 - time))), side * 0.05));
    painter.setBrush(Colors::withAlpha(glow, qRound(110 * (1 - easedOut(time)))));
    painter.drawRoundedRect(tile.adjusted(-spread, -spread, spread, spread), side * 0.15 + spread,
                            side * 0.15 + spread);
}

void Effects::paintShards(QPainter &painter, const QRectF &tile, QPointF river, qreal unit,
                          qreal time, Fall fall)
{
    constexpr int shardCount = 18;
    const QPolygonF shard({{-0.09, 0.07}, {0.02, -0.14}, {0.1, 0.04}});
    const QColor tint = fall == Fall::Slip ? Colors::brokenTile.lighter(135) : Colors::glass;
    painter.setPen(Qt::NoPen);
    for (int index = 0; index < shardCount; ++index) {
        const qreal across = scatter(index, 0.618) - 0.5;
        const qreal drop =
            std::pow(time, 1.5 + scatter(index, 0.732)) * (0.7 + 0.3 * scatter(index, 0.414));
        const qreal x = std::lerp(tile.center().x() + across * tile.width(), river.x(), drop * time)
                        + across * unit * easedOut(time);
        const qreal y =
            std::lerp(tile.top() + scatter(index, 0.414) * tile.height(), river.y(), drop);
        const qreal size = unit * (0.5 + 0.7 * scatter(index, 0.236)) * (1 - 0.6 * drop);
        painter.setBrush(Colors::withAlpha(index % 3 == 0 ? Colors::mark : tint,
                                           qRound(240 * std::min(1.0, 6 * (1 - time)))));
        painter.drawPolygon(
            QTransform(size, 0, 0, size, x, y).rotate(index * 67 + across * time * 900).map(shard));
    }
}

void Effects::paintSplash(QPainter &painter, QPointF river, qreal unit, qreal time)
{
    constexpr int dropCount = 22;
    const QColor foam = Colors::withAlpha(Colors::mark, qRound(235 * (1 - time * time)));
    painter.setPen(QPen(foam, unit * 0.025));
    painter.setBrush(Qt::NoBrush);
    for (const qreal reach : {0.5, 0.9})
        painter.drawEllipse(river, unit * reach * easedOut(time),
                            unit * reach * easedOut(time) * 0.2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(foam);
    for (int drop = 0; drop < dropCount; ++drop) {
        const qreal across = 2 * scatter(drop, 0.754) - 1;
        const qreal rise = (1.15 - across * across * 0.5) * (0.25 + 0.75 * scatter(drop, 0.382)) * 4
                           * time * (1 - time);
        const qreal size = unit * (0.018 + 0.035 * scatter(drop, 0.414));
        painter.drawEllipse(river + QPointF(across * (0.2 + 0.6 * time), -rise * 0.8) * unit, size,
                            size * 1.4);
    }
}

void Effects::paintNote(QPainter &painter, QPointF source, qreal unit, qreal time)
{
    const QColor color =
        Colors::withAlpha(Colors::mark, qRound(255 * std::min(1.0, 2.5 * (1 - time))));
    painter.save();
    painter.translate(source
                      + QPointF(0.08 * std::sin(time * 5), -0.2 - 0.6 * easedOut(time)) * unit);
    painter.scale(unit, unit);
    painter.setPen(QPen(Colors::withAlpha(Colors::ink, color.alpha() * 2 / 3), 0.014));
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({{0.035, 0},
                                   {0.035, -0.3},
                                   {0.075, -0.3},
                                   {0.17, -0.2},
                                   {0.15, -0.12},
                                   {0.075, -0.21},
                                   {0.075, 0}}));
    painter.drawEllipse(QPointF(0, 0), 0.078, 0.058);
    painter.restore();
}

void Effects::paintConfetti(QPainter &painter, const QRectF &area, QPointF source, qreal time)
{
    constexpr int pieceCount = 70;
    constexpr std::array colors = {Colors::gold, Colors::mark, QColor(0xff, 0x7b, 0x6b),
                                   QColor(0x6e, 0xe7, 0xd0), QColor(0x8f, 0xbc, 0xff)};
    const qreal size = area.height() * 0.02 * std::min(1.0, 5 * (1 - time));
    painter.setPen(Qt::NoPen);
    for (int piece = 0; piece < pieceCount; ++piece) {
        const QPointF peak(area.left() + area.width() * (0.05 + 0.9 * scatter(piece, 0.618)),
                           area.height() * 0.45 * scatter(piece, 0.414));
        const QPointF drift(size * std::sin(time * 9 + piece),
                            area.height() * time * time * (0.25 + 0.25 * scatter(piece, 0.732)));
        painter.save();
        painter.translate(source + (peak - source) * easedOut(std::min(1.0, time * 2.2)) + drift);
        painter.rotate(piece * 47 + time * 420);
        painter.setBrush(colors.at(piece % colors.size()));
        painter.drawRect(QRectF(-size, -size * 0.6, 2 * size,
                                1.2 * size * std::abs(std::cos(time * 8 + piece)) + 0.5));
        painter.restore();
    }
}
