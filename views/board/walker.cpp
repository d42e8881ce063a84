#include "views/board/walker.h"

#include "views/board/effects.h"
#include "views/board/tileart.h"

#include <QPainter>

#include <cmath>
#include <numbers>
#include <utility>

namespace {

using Pose = Figures::Pose;

constexpr qreal scaleInTheRiver = 0.62;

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

void Walker::follow(const Trail &trail, const BoardGeometry &geometry)
{
    if (trail == m_trail && geometry == m_geometry)
        return;
    const bool stepped = geometry == m_geometry && isOneStepOn(m_trail, trail) && isVisible();
    m_takeOff = stanceAt(m_script.at(time())).feet;
    settle();
    m_trail = trail;
    m_geometry = geometry;
    if (stepped) {
        m_script = StepScript(trail);
        m_cues = m_script.sounds();
    }
    if (stepped && m_animated) {
        m_animation.setDuration(m_script.duration());
        m_animation.start();
    }
    advance();
}

void Walker::endSuspense()
{
    if (m_script.hasTune() && isMoving())
        settle();
    else if (m_secret != Secret::Nothing)
        m_animation.setCurrentTime(m_script.verdictTime());
}

void Walker::settle()
{
    if (isMoving() && m_script.hasTune() && !m_cues.isEmpty())
        m_cues.last().sound = {{Cue::Win}}; // The tune is skipped before it has begun.
    m_animation.stop();
    advance();
}

/// Past the end of the script while nothing moves.
int Walker::time() const
{
    return isMoving() ? m_animation.currentTime() : m_script.duration();
}

Walker::Stance Walker::stanceAt(const StepScript::Frame &now) const
{
    if (m_trail.steps.isEmpty())
        return {Pose::Standing, m_geometry.start()};
    const QPointF tile = m_geometry.footing(m_trail.steps.last(), lastColumn());
    const qreal height = m_geometry.walkerHeight();
    if (now.hop)
        return {Pose::Hopping, hop(m_takeOff, tile, *now.hop)};
    if (now.strain) // Sinking and trembling.
        return {Pose::Wary,
                tile + QPointF(0.02 * std::sin(*now.strain * 20), 0.04 * *now.strain) * height};
    if (m_trail.fall)
        return fallenStance(now);
    if (m_trail.crossed() < m_trail.length)
        return {Pose::Standing, tile};
    if (now.finalHop)
        return {Pose::Hopping, hop(tile, m_geometry.goal(), *now.finalHop)};
    const qreal jump = std::abs(std::sin(now.flourish.value_or(0) * 3 * std::numbers::pi));
    return {Pose::Cheering, m_geometry.goal() - QPointF(0, 0.25 * height * jump)};
}

Walker::Stance Walker::fallenStance(const StepScript::Frame &now) const
{
    const QPointF tile = m_geometry.footing(m_trail.steps.last(), lastColumn());
    const QPointF river = m_geometry.splashUnder(lastColumn());
    if (!now.fall) // Coming up for air.
        return {Pose::Afloat, river,
                scaleInTheRiver * std::clamp(now.splash.value_or(1) * 3 - 1, 0.0, 1.0)};
    const qreal time = *now.fall;
    const qreal drop = time * time;
    return {
        Pose::Falling,
        QPointF(std::lerp(tile.x(), river.x(), drop * time), std::lerp(tile.y(), river.y(), drop)),
        std::lerp(1.0, scaleInTheRiver * 0.8, drop), 14 * std::sin(time * 13) + 150 * drop * time};
}

QPointF Walker::hop(QPointF from, QPointF to, qreal time) const
{
    return from + (to - from) * time - QPointF(0, m_geometry.walkerHeight() * time * (1 - time));
}

QRectF Walker::lastTile() const
{
    return tileRect(m_geometry.cell(m_trail.steps.last(), lastColumn()));
}

QRectF Walker::lastTileOnBoard() const
{
    return m_geometry.deck.toBoard().mapRect(lastTile());
}

int Walker::litAt(const StepScript::Frame &now) const
{
    if (!m_trail.isFlawless || m_trail.crossed() < m_trail.length)
        return 0;
    return std::clamp(qFloor(now.tune.value_or(m_trail.length)) + 1, 0, m_trail.length);
}

/// Where each note that is in the air set out, and how far it has got.
QList<std::pair<QPointF, qreal>> Walker::notesAt(const StepScript::Frame &now) const
{
    const qreal life = 2 + m_trail.length / 7.0; // In notes, which are quicker on a long bridge.
    QList<std::pair<QPointF, qreal>> notes;
    for (int column = 0; now.tune && column < m_trail.steps.size(); ++column) {
        if (const qreal age = (*now.tune - column) / life; age >= 0 && age < 1)
            notes.append({m_geometry.footing(m_trail.steps.at(column), column)
                              - QPointF(0, 0.3 * m_geometry.walkerHeight()),
                          age});
    }
    return notes;
}

QRectF Walker::confettiArea() const
{
    const qreal reach = 3 * m_geometry.walkerHeight();
    return QRectF(QPointF(m_geometry.goal().x() - reach, 0),
                  QPointF(m_geometry.goal().x() + reach, m_geometry.deck.bounds().bottom()))
        .intersected(rect());
}

/// From a sprite's pixels, with the feet at the origin, to the board. It turns about the waist.
QTransform Walker::placing(const Stance &stance) const
{
    const qreal waist = m_geometry.walkerHeight() / 2;
    const QPoint feet = stance.feet.toPoint();
    return QTransform::fromTranslate(feet.x(), feet.y())
        .scale(stance.scale, stance.scale)
        .translate(0, -waist)
        .rotate(stance.degrees)
        .translate(0, waist);
}

QRect Walker::areaAt(const StepScript::Frame &now) const
{
    const qreal height = m_geometry.walkerHeight();
    QRectF area = placing(stanceAt(now)).mapRect(QRectF(scaled(Figures::walkerBounds, height)));
    if (now.strain || now.relief)
        area |= lastTileOnBoard().marginsAdded(QMarginsF(1, 1, 1, 1) * height * 0.25);
    if (now.fall || now.splash)
        area |= (lastTileOnBoard() | QRectF(m_geometry.splashUnder(lastColumn()), QSizeF(1, 1)))
                    .marginsAdded(QMarginsF(1, 0.5, 1, 0.5) * height);
    if (now.flourish)
        area |= confettiArea();
    for (const auto &[source, age] : notesAt(now))
        area |= QRectF(source - QPointF(0.3, 1.2) * height, QSizeF(0.6, 1.2) * height);
    return area.toAlignedRect().adjusted(-1, -1, 1, 1);
}

/// Repaints what the last frame covered, and what this one will.
void Walker::advance()
{
    const Secret secret = time() < m_script.revealTime()    ? Secret::Tile
                          : time() < m_script.verdictTime() ? Secret::Verdict
                                                            : Secret::Nothing;
    if (std::exchange(m_secret, secret) != secret)
        emit secretChanged(secret);
    const StepScript::Frame now = m_script.at(time());
    emit litChanged(litAt(now));
    emit medalArrivalChanged(medalArrival());
    const QRect area = areaAt(now);
    update(std::exchange(m_paintedArea, area));
    update(area);
}

void Walker::paintEvent(QPaintEvent * /*event*/)
{
    const StepScript::Frame now = m_script.at(time());
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setTransform(m_geometry.deck.toBoard());
    if (now.strain)
        Effects::paintStrain(painter, lastTile(), *now.strain);
    if (now.relief)
        Effects::paintRelief(painter, lastTile(), *now.relief);
    painter.resetTransform();
    if (now.fall || now.splash)
        paintFall(painter, now);
    else if (!m_trail.isGivenUp) // The result's cards then cover the river.
        paintFigure(painter, stanceAt(now));
    if (now.flourish)
        Effects::paintConfetti(painter, confettiArea(), m_geometry.goal(), *now.flourish);
    for (const auto &[source, age] : notesAt(now))
        Effects::paintNote(painter, source, m_geometry.walkerHeight(), age);
    giveCues();
}

void Walker::giveCues()
{
    while (!m_cues.isEmpty() && m_cues.first().time <= time()) {
        if (const StepScript::TimedSound due = m_cues.takeFirst();
            time() <= due.dropAfter.value_or(time()))
            emit cued(due.sound);
    }
}

void Walker::paintFigure(QPainter &painter, const Stance &stance)
{
    const qreal height = m_geometry.walkerHeight();
    const QRect bounds = scaled(Figures::walkerBounds, height);
    const QPixmap &sprite =
        m_sprites.get(stance.pose, bounds.size(), devicePixelRatio(), [&](QPainter &figure) {
            figure.translate(-bounds.topLeft());
            figure.scale(height, height);
            Figures::paintWalker(figure, stance.pose, m_seat);
        });
    painter.setTransform(placing(stance));
    painter.drawPixmap(bounds.topLeft(), sprite);
    painter.resetTransform();
}

/// Below the hole, the deck is in front: the girder hides the walker, and glass dims them.
void Walker::paintFall(QPainter &painter, const StepScript::Frame &now)
{
    const QPointF river = m_geometry.splashUnder(lastColumn());
    const qreal height = m_geometry.walkerHeight();
    const Stance stance = stanceAt(now);
    const QRect behindGlass(QPoint(0, lastTileOnBoard().toRect().bottom()),
                            QPoint(width(), m_geometry.deck.bounds().bottom()));
    painter.setClipRect(behindGlass);
    painter.setOpacity(0.45);
    paintFigure(painter, stance);
    painter.setOpacity(1);
    painter.setClipRegion(QRegion(rect()) - behindGlass - m_geometry.girder());
    paintFigure(painter, stance);
    if (now.fall)
        Effects::paintShards(painter, lastTileOnBoard(), river, height, *now.fall, *m_trail.fall);
    else
        Effects::paintSplash(painter, river, height, *now.splash);
}

#include "moc_walker.cpp"
