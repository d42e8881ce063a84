#include "views/board/effects.h"

#include "views/style/colors.h"

#include <QPainter>

#include <array>
#include <cmath>
#include <numbers>

namespace {

/// Evenly spread, and the same in every frame.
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
    painter.drawRoundedRect(tile, side * 0.15, side * 0.15);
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

void Effects::paintShards(QPainter &painter, qreal time)
{
    constexpr int shardCount = 11;
    const QPolygonF shard({{-0.09, 0.07}, {0.02, -0.14}, {0.1, 0.04}});
    const qreal flight = easedOut(time);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Colors::withAlpha(Colors::columnNumber, qRound(235 * (1 - time * time))));
    for (int index = 0; index < shardCount; ++index) {
        painter.save();
        painter.rotate(360.0 * index / shardCount);
        painter.translate(0.25 + flight * (0.3 + 0.13 * (index * 7 % 4)), 0);
        painter.rotate(index * 67 + time * 260);
        painter.scale(1 - 0.7 * time, 1 - 0.7 * time);
        painter.drawPolygon(shard);
        painter.restore();
    }
}

void Effects::paintConfetti(QPainter &painter, const QRectF &area, QPointF source, qreal time)
{
    constexpr int pieceCount = 90;
    constexpr std::array colors = {Colors::gold, Colors::mark, QColor(0xff, 0x7b, 0x6b),
                                   QColor(0x6e, 0xe7, 0xd0), QColor(0x8f, 0xbc, 0xff)};
    const qreal size = area.height() * 0.022 * std::min(1.0, 5 * (1 - time));
    painter.setPen(Qt::NoPen);
    for (int piece = 0; piece < pieceCount; ++piece) {
        const QPointF peak(area.width() * (1 - std::pow(scatter(piece, 0.618), 1.5)),
                           area.height() * (0.6 * scatter(piece, 0.414) - 0.1));
        const QPointF drift(size * std::sin(time * 9 + piece),
                            area.height() * time * time * (0.45 + 0.4 * scatter(piece, 0.732)));
        painter.save();
        painter.translate(source + (peak - source) * easedOut(std::min(1.0, time * 2.2)) + drift);
        painter.rotate(piece * 47 + time * 420);
        painter.setBrush(colors.at(piece % colors.size()));
        painter.drawRect(QRectF(-size, -size * 0.6, 2 * size,
                                1.2 * size * std::abs(std::cos(time * 8 + piece)) + 0.5));
        painter.restore();
    }
}
