#include "views/board/walker.h"

#include "views/board/effects.h"
#include "views/board/tileart.h"

#include <QPainter>

#include <cmath>
#include <numbers>
#include <utility>

namespace {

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
    connect(&m_animation, &QVariantAnimation::valueChanged, this, &Walker::advance);
    connect(&m_animation, &QVariantAnimation::finished, this, &Walker::advance);
}

void Walker::setAnimated(bool animated)
{
    m_animated = animated;
}

void Walker::setSeat(std::optional<int> seat)
{
    if (std::exchange(m_seat, seat) == seat)
        return;
    m_sprites = {};
    update(m_paintedArea);
}

void Walker::follow(const Trail &trail, const BoardGeometry &geometry, int columnsShown)
{
    if (trail == m_trail && geometry == m_geometry)
        return;
    const bool stepped = geometry == m_geometry && isOneStepOn(m_trail, trail);
    m_takeOff = position(frame());
    settle();
    m_trail = trail;
    m_geometry = geometry;
    if (stepped && m_animated && isVisible()) {
        m_script = StepScript(trail, trail.steps.size() > columnsShown);
        m_animation.setDuration(m_script.duration());
        m_animation.start();
        setInSuspense(m_script.revealTime() > 0);
    }
    advance();
}

void Walker::endSuspense()
{
    if (m_inSuspense)
        m_animation.setCurrentTime(m_script.revealTime());
}

void Walker::settle()
{
    m_animation.stop();
    advance();
}

StepScript::Frame Walker::frame() const
{
    const bool moving = m_animation.state() != QAbstractAnimation::Stopped;
    return moving ? m_script.at(m_animation.currentTime()) : StepScript::Frame();
}

QPointF Walker::position(const StepScript::Frame &now) const
{
    if (m_trail.steps.isEmpty())
        return QRectF(m_geometry.startBank()).center() - QPointF(4, 0);
    const QPointF tile = lastTile().center();
    const qreal unit = m_geometry.unit();
    if (now.hop)
        return hop(m_takeOff, tile, *now.hop);
    if (now.strain) // Sinking and trembling.
        return tile + QPointF(0.03 * std::sin(*now.strain * 20), 0.05 * *now.strain) * unit;
    if (m_trail.crossed() < m_trail.length)
        return tile;
    const QPointF goal = QRectF(m_geometry.goalBank()).center() + QPointF(4, 0);
    if (now.flourish) // Three jumps for joy.
        return goal
               - QPointF(0, 0.3 * unit * std::abs(std::sin(*now.flourish * 3 * std::numbers::pi)));
    return hop(tile, goal, now.finalHop.value_or(1));
}

QRectF Walker::lastTile() const
{
    return tileRect(
        m_geometry.cell(m_trail.steps.last(), static_cast<int>(m_trail.steps.size()) - 1));
}

QPointF Walker::hop(QPointF from, QPointF to, qreal time) const
{
    const qreal height = m_geometry.unit() * time * (1 - time);
    return from + (to - from) * time - QPointF(0, height);
}

void Walker::setInSuspense(bool inSuspense)
{
    if (std::exchange(m_inSuspense, inSuspense) != inSuspense)
        emit suspenseChanged(inSuspense);
}

/// Repaints what the last frame covered, and what this one will.
void Walker::advance()
{
    const StepScript::Frame now = frame();
    if (!now.hop && !now.strain)
        setInSuspense(false);
    QRect area =
        scaled(Figures::walkerBounds, m_geometry.unit()).translated(position(now).toPoint());
    if (now.flourish) {
        area = rect();
    } else if (now.strain || now.relief || now.fall) {
        const qreal reach = m_geometry.unit() * 0.7;
        area |= lastTile().adjusted(-reach, -reach, reach, reach).toAlignedRect();
    }
    update(std::exchange(m_paintedArea, area));
    update(area);
}

void Walker::paintEvent(QPaintEvent * /*event*/)
{
    const StepScript::Frame now = frame();
    const QPoint place = position(now).toPoint();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (now.strain)
        Effects::paintStrain(painter, lastTile(), *now.strain);
    if (now.relief)
        Effects::paintRelief(painter, lastTile(), *now.relief);
    if (now.fall)
        paintFall(painter, *now.fall);
    const bool onTheWay = now.hop || now.strain;
    if (onTheWay || !m_trail.fall) {
        const bool cheers = !onTheWay && m_trail.length > 0 && m_trail.crossed() == m_trail.length;
        painter.drawPixmap(place + scaled(Figures::walkerBounds, m_geometry.unit()).topLeft(),
                           sprite(cheers ? Figures::Arms::Up : Figures::Arms::Down));
    }
    if (now.flourish)
        Effects::paintConfetti(painter, rect(), QRectF(m_geometry.goalBank()).center(),
                               *now.flourish);
}

/// Seen from above, the walker shrinks into the gorge.
void Walker::paintFall(QPainter &painter, qreal time) const
{
    const qreal size = 1 - time * time;
    painter.translate(lastTile().center());
    painter.scale(m_geometry.unit(), m_geometry.unit());
    Effects::paintShards(painter, time);
    painter.rotate(time * time * 200);
    painter.scale(size, size);
    Figures::paintWalker(painter, Figures::Arms::Up, m_seat);
}

/// Drawing the figure anew would be a fifth of the cost of a move.
const QPixmap &Walker::sprite(Figures::Arms arms)
{
    const qreal unit = m_geometry.unit();
    const QRect bounds = scaled(Figures::walkerBounds, unit);
    return m_sprites.get(arms, bounds.size(), devicePixelRatio(), [&](QPainter &painter) {
        painter.translate(-bounds.topLeft());
        painter.scale(unit, unit);
        Figures::paintWalker(painter, arms, m_seat);
    });
}
