#pragma once

#include "views/board/boardgeometry.h"
#include "views/board/figures.h"
#include "views/board/stepscript.h"
#include "views/style/picturecache.h"

#include <QVariantAnimation>
#include <QWidget>

/// A see-through layer over the board, where the walker hops and glass shatters. It only ever
/// catches up with the model: nothing waits for an animation, and a new step cuts one short.
class Walker : public QWidget
{
    Q_OBJECT

public:
    /// What the picture is still keeping from the player.
    enum class Secret { Nothing, Verdict, Tile };

    explicit Walker(QWidget *parent = nullptr);

    void setAnimated(bool animated);
    void setSeat(std::optional<int> seat);

    /// Animates a single step on from the last trail, and jumps to anything else.
    void follow(const Trail &trail, const BoardGeometry &geometry);

    Secret secret() const { return m_secret; }

    /// Skips the moment of suspense, and the tune of a win.
    void endSuspense();

    /// From 0 to 1, as the medal arrives.
    qreal medalArrival() const { return m_script.medalAt(time()); }

    bool isMoving() const { return m_animation.state() != QAbstractAnimation::Stopped; }

    /// Skips to the end of the step.
    void settle();

signals:
    void secretChanged(Walker::Secret secret);

    /// The path is lit on that many columns.
    void litChanged(int columns);
    void medalArrivalChanged(qreal arrival);

    /// Comes as the frame that shows its moment is painted, and never before.
    void cued(const Sound &sound);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Stance
    {
        Figures::Pose pose;
        QPointF feet;
        qreal scale = 1;
        qreal degrees = 0;
    };

    int time() const;
    Stance stanceAt(const StepScript::Frame &now) const;
    Stance fallenStance(const StepScript::Frame &now) const;
    QPointF hop(QPointF from, QPointF to, qreal time) const;
    int lastColumn() const { return static_cast<int>(m_trail.steps.size()) - 1; }
    QRectF lastTile() const; ///< On the deck's plan.
    QRectF lastTileOnBoard() const;
    int litAt(const StepScript::Frame &now) const;
    QList<std::pair<QPointF, qreal>> notesAt(const StepScript::Frame &now) const;
    QRectF confettiArea() const;
    QTransform placing(const Stance &stance) const;
    QRect areaAt(const StepScript::Frame &now) const;
    void advance();
    void giveCues();
    void paintFigure(QPainter &painter, const Stance &stance);
    void paintFall(QPainter &painter, const StepScript::Frame &now);

    Trail m_trail;
    BoardGeometry m_geometry;
    bool m_animated = true;
    std::optional<int> m_seat;
    Secret m_secret = Secret::Nothing;
    StepScript m_script;
    QList<StepScript::TimedSound> m_cues; ///< This step's sounds still to come.
    QVariantAnimation m_animation;
    QPointF m_takeOff;
    QRect m_paintedArea;
    PictureCache<Figures::Pose> m_sprites;
};
