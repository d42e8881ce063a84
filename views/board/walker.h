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
    explicit Walker(QWidget *parent = nullptr);

    void setAnimated(bool animated);
    void setSeat(std::optional<int> seat);

    /// Animates a single step on from the last trail, and jumps to anything else.
    void follow(const Trail &trail, const BoardGeometry &geometry, int columnsShown);

    /// Whether the last step's outcome is being held back.
    bool isInSuspense() const { return m_inSuspense; }
    void endSuspense();

    /// Skips to the end of the step.
    void settle();

signals:
    void suspenseChanged(bool inSuspense);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    StepScript::Frame frame() const;
    QPointF position(const StepScript::Frame &now) const;
    QRectF lastTile() const;
    QPointF hop(QPointF from, QPointF to, qreal time) const;
    void setInSuspense(bool inSuspense);
    void advance();
    void paintFall(QPainter &painter, qreal time) const;
    const QPixmap &sprite(Figures::Arms arms);

    Trail m_trail;
    BoardGeometry m_geometry;
    bool m_animated = true;
    std::optional<int> m_seat;
    bool m_inSuspense = false;
    StepScript m_script;
    QVariantAnimation m_animation;
    QPointF m_takeOff;
    QRect m_paintedArea;
    PictureCache<Figures::Arms> m_sprites;
};
