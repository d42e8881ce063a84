#include "views/board/figures.h"

#include "views/style/badges.h"
#include "views/style/colors.h"

#include <QPainter>

namespace {

using Pose = Figures::Pose;

constexpr QColor skinColor(0xff, 0xdf, 0xbe);
constexpr QColor capColor(0xe5, 0x44, 0x35);
constexpr qreal outlineWidth = 0.022;

/// Where the hands and the feet are. On the bridge they stay within the walker's own column.
struct Limbs
{
    QPointF leftHand, rightHand, leftFoot, rightFoot;
};

Limbs limbsOf(Pose pose)
{
    switch (pose) {
    case Pose::Standing:
        return {{-0.19, -0.25}, {0.19, -0.25}, {-0.075, -0.045}, {0.075, -0.045}};
    case Pose::Hopping:
        return {{-0.21, -0.32}, {0.21, -0.48}, {-0.16, -0.11}, {0.14, -0.08}};
    case Pose::Wary:
        return {{-0.215, -0.43}, {0.215, -0.39}, {-0.1, -0.045}, {0.12, -0.1}};
    case Pose::Falling:
        return {{-0.35, -0.68}, {0.35, -0.72}, {-0.2, -0.08}, {0.2, -0.14}};
    case Pose::Cheering:
        return {{-0.31, -0.72}, {0.31, -0.72}, {-0.1, -0.045}, {0.1, -0.045}};
    case Pose::Afloat:
        return {{-0.27, -0.4}, {0.33, -0.66}, {}, {}};
    }
    Q_UNREACHABLE();
}

QPen roundPen(const QColor &color, qreal width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void paintLimb(QPainter &painter, const QLineF &limb, const QColor &color, const QColor &tip)
{
    painter.setPen(roundPen(Colors::ink, 0.075 + 2 * outlineWidth));
    painter.drawLine(limb);
    painter.setPen(roundPen(color, 0.075));
    painter.drawLine(limb);
    painter.setPen(roundPen(Colors::ink, outlineWidth));
    painter.setBrush(tip);
    painter.drawEllipse(limb.p2(), 0.05, 0.046);
}

void paintEyes(QPainter &painter, Pose pose)
{
    const bool wide = pose == Pose::Wary || pose == Pose::Falling;
    for (const QPointF eye : {QPointF(-0.045, -0.705), QPointF(0.105, -0.705)}) {
        painter.setPen(roundPen(Colors::ink, wide ? 0.012 : outlineWidth));
        painter.setBrush(Colors::mark);
        if (pose == Pose::Cheering) {
            painter.drawArc(QRectF(eye.x() - 0.035, eye.y() - 0.02, 0.07, 0.07), 0, 180 * 16);
            continue;
        }
        if (wide)
            painter.drawEllipse(eye, 0.047, 0.052);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Colors::ink);
        painter.drawEllipse(eye + QPointF(0, wide ? 0.018 : 0), 0.023, wide ? 0.023 : 0.034);
    }
}

void paintMouth(QPainter &painter, Pose pose)
{
    const QRectF mouth(-0.02, -0.665, 0.1, 0.075);
    painter.setPen(roundPen(Colors::ink, 0.018));
    painter.setBrush(capColor.darker(160));
    if (pose == Pose::Falling)
        painter.drawEllipse(mouth.center() + QPointF(0, 0.035), 0.04, 0.042);
    else if (pose == Pose::Cheering)
        painter.drawChord(mouth.adjusted(-0.012, -0.03, 0.012, 0.03), 180 * 16, 180 * 16);
    else if (pose == Pose::Wary || pose == Pose::Afloat)
        painter.drawArc(mouth.translated(0, 0.055), 40 * 16, 100 * 16);
    else
        painter.drawArc(mouth, 210 * 16, 120 * 16);
}

void paintHead(QPainter &painter, Pose pose, const QColor &cap)
{
    const QRectF head(-0.225, -0.97, 0.45, 0.44);
    painter.setPen(roundPen(Colors::ink, outlineWidth));
    painter.setBrush(skinColor);
    painter.drawEllipse(head);
    painter.setBrush(cap);
    painter.drawChord(head.adjusted(-0.01, -0.02, 0.01, 0), 8 * 16, 164 * 16);
    painter.drawRoundedRect(QRectF(-0.02, -0.83, 0.28, 0.055), 0.027, 0.027);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Colors::withAlpha(capColor, 80));
    for (const qreal x : {-0.115, 0.16})
        painter.drawEllipse(QPointF(x, -0.64), 0.036, 0.024);
    paintEyes(painter, pose);
    paintMouth(painter, pose);
}

void paintLifeRing(QPainter &painter)
{
    const QRectF ring(-0.3, -0.16, 0.6, 0.2);
    painter.setPen(roundPen(Colors::ink, 0.14 + 2 * outlineWidth));
    painter.drawArc(ring, 160 * 16, 220 * 16);
    painter.setPen(roundPen(Colors::mark, 0.14));
    painter.drawArc(ring, 160 * 16, 220 * 16);
    painter.setPen(QPen(capColor, 0.14, Qt::SolidLine, Qt::FlatCap));
    for (const int start : {222, 292})
        painter.drawArc(ring, start * 16, 26 * 16);
}

void paintBody(QPainter &painter, Pose pose, std::optional<int> seat)
{
    const QColor coat = seat ? Colors::ofSeat(*seat) : Colors::gold;
    const Limbs limbs = limbsOf(pose);
    if (pose != Pose::Afloat) {
        paintLimb(painter, {{-0.06, -0.22}, limbs.leftFoot}, Colors::girder.lighter(170), capColor);
        paintLimb(painter, {{0.06, -0.22}, limbs.rightFoot}, Colors::girder.lighter(170), capColor);
    }
    paintLimb(painter, {{-0.11, -0.47}, limbs.leftHand}, coat, skinColor);
    paintLimb(painter, {{0.11, -0.47}, limbs.rightHand}, coat, skinColor);
    painter.setBrush(coat);
    painter.drawRoundedRect(QRectF(-0.145, -0.56, 0.29, pose == Pose::Afloat ? 0.26 : 0.38), 0.08,
                            0.08);
    if (seat)
        Badges::paintText(painter, {0, -0.36}, 0.19, QString::number(*seat + 1), Colors::ink);
    else
        painter.drawLine(QLineF(0.02, -0.5, 0.02, -0.31));
    paintHead(painter, pose, seat ? coat : capColor);
}

} // namespace

void Figures::paintWalker(QPainter &painter, Pose pose, std::optional<int> seat)
{
    painter.setPen(Qt::NoPen);
    if (pose != Pose::Hopping && pose != Pose::Falling) {
        const bool afloat = pose == Pose::Afloat;
        painter.setBrush(Colors::withAlpha(afloat ? Colors::mark : Colors::ink, 70));
        painter.drawEllipse(QPointF(0, afloat ? 0.04 : 0), afloat ? 0.49 : 0.2,
                            afloat ? 0.11 : 0.05);
    }
    if (pose != Pose::Afloat)
        return paintBody(painter, pose, seat);
    constexpr qreal sunk = 0.34;
    painter.translate(0, sunk);
    paintBody(painter, pose, seat);
    painter.translate(0, -sunk);
    paintLifeRing(painter);
}
