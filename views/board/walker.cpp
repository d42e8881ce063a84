#include "views/board/walker.h"

#include <QPainter>

#include <utility>

namespace {

// Time is counted in hops: one onto the tile, then one onto the bank, or three of falling.
constexpr int hopMs = 140;
constexpr qreal fallHops = 3;

bool isOneStepOn(const Trail &before, const Trail &after)
{
    return before.nextColumn && after.steps.size() == before.steps.size() + 1
           && after.steps.first(before.steps.size()) == before.steps;
}

QRect scaled(const QRectF &bounds, qreal unit)
{
    return QRectF(bounds.topLeft() * unit, bounds.size() * unit).toAlignedRect();
}

} // namespace

Walker::Walker(QWidget *parent)
    : QWidget(parent)
    , m_animation(this)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, &Walker::repaintPose);
    connect(&m_animation, &QVariantAnimation::finished, this, &Walker::repaintPose);
}

void Walker::setAnimated(bool animated)
{
    m_animated = animated;
}

void Walker::follow(const Trail &trail, const BoardGeometry &geometry)
{
    if (trail == m_trail && geometry == m_geometry)
        return;
    const bool stepped = geometry == m_geometry && isOneStepOn(m_trail, trail);
    m_takeOff = pose().position;
    m_animation.stop();
    m_trail = trail;
    m_geometry = geometry;
    if (stepped && m_animated && isVisible()) {
        const qreal hops = 1 + (trail.fall ? fallHops : 0) + (hasCrossed() ? 1 : 0);
        m_animation.setDuration(qRound(hopMs * hops));
        m_animation.start();
    }
    repaintPose();
}

Walker::Pose Walker::pose() const
{
    const bool moving = m_animation.state() == QAbstractAnimation::Running;
    const qreal time = moving ? qreal(m_animation.currentTime()) / hopMs : 1 + fallHops;
    if (time < 1)
        return {hop(m_takeOff, lastTile(), time)};
    if (m_trail.fall) {
        const qreal fallen = (time - 1) / fallHops;
        return {lastTile(), 1 - fallen, Figures::Arms::Up,
                moving ? std::optional(fallen) : std::nullopt};
    }
    if (!hasCrossed())
        return {lastTile()};
    const QPointF goal = QRectF(m_geometry.goalBank()).center() + QPointF(4, 0);
    return {hop(lastTile(), goal, std::min(time - 1, 1.0)), 1, Figures::Arms::Up};
}

QPointF Walker::lastTile() const
{
    if (m_trail.steps.isEmpty())
        return QRectF(m_geometry.startBank()).center() - QPointF(4, 0);
    const int column = static_cast<int>(m_trail.steps.size()) - 1;
    return QRectF(m_geometry.cell(m_trail.steps.last(), column)).center();
}

QPointF Walker::hop(QPointF from, QPointF to, qreal time) const
{
    const qreal height = m_geometry.unit() * time * (1 - time);
    return from + (to - from) * time - QPointF(0, height);
}

bool Walker::hasCrossed() const
{
    return m_trail.length > 0 && m_trail.crossed() == m_trail.length;
}

void Walker::repaintPose()
{
    const Pose now = pose();
    const QRectF bounds = now.shatter ? Figures::shardBounds : Figures::walkerBounds;
    const QRect area = scaled(bounds, m_geometry.unit()).translated(now.position.toPoint());
    update(std::exchange(m_paintedArea, area));
    update(area);
}

void Walker::paintEvent(QPaintEvent * /*event*/)
{
    const Pose now = pose();
    const qreal unit = m_geometry.unit();
    QPainter painter(this);
    painter.translate(now.position.toPoint());
    if (now.scale == 1) {
        painter.drawPixmap(scaled(Figures::walkerBounds, unit).topLeft(), sprite(now.arms));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(unit, unit);
    if (now.shatter)
        Figures::paintShards(painter, *now.shatter);
    if (now.scale <= 0)
        return;
    painter.rotate((1 - now.scale) * 120);
    painter.scale(now.scale, now.scale);
    Figures::paintWalker(painter, now.arms);
}

/// Drawing the figure anew would be a fifth of the cost of a move.
const QPixmap &Walker::sprite(Figures::Arms arms)
{
    const qreal unit = m_geometry.unit();
    const QRect bounds = scaled(Figures::walkerBounds, unit);
    return m_sprites.get(arms, bounds.size(), devicePixelRatio(), [&](QPainter &painter) {
        painter.translate(-bounds.topLeft());
        painter.scale(unit, unit);
        Figures::paintWalker(painter, arms);
    });
}
