#pragma once

#include "model/trail.h"
#include "views/board/boardgeometry.h"
#include "views/board/figures.h"
#include "views/board/picturecache.h"

#include <QVariantAnimation>
#include <QWidget>

/// A see-through layer over the board, where the walker hops and glass shatters. It only ever
/// catches up with the model: nothing waits for an animation, and a new step cuts one short.
class Walker : public QWidget
{
    Q_OBJECT

public:
    explicit Walker(QWidget *parent = nullptr);

    void setAnimated(bool animated);

    /// Animates a single step on from the last trail, and jumps to anything else.
    void follow(const Trail &trail, const BoardGeometry &geometry);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Pose
    {
        QPointF position;
        qreal scale = 1;
        Figures::Arms arms = Figures::Arms::Down;
        std::optional<qreal> shatter = {};
    };

    Pose pose() const;
    QPointF lastTile() const;
    QPointF hop(QPointF from, QPointF to, qreal time) const;
    bool hasCrossed() const;
    void repaintPose();
    const QPixmap &sprite(Figures::Arms arms);

    Trail m_trail;
    BoardGeometry m_geometry;
    bool m_animated = true;
    QVariantAnimation m_animation;
    QPointF m_takeOff;
    QRect m_paintedArea;
    PictureCache<Figures::Arms> m_sprites;
};
