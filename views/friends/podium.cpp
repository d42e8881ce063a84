#include "views/friends/podium.h"

#include "views/board/figures.h"
#include "views/board/light.h"
#include "views/style/badges.h"
#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QPainter>
#include <QPainterPath>

#include <array>

namespace {

using Stand = RankingModel::Podium;

constexpr int stepWidth = 154;
constexpr int grassHeight = 10;

int placeOf(const QModelIndex &name)
{
    return name.siblingAtColumn(RankingModel::Place).data().toInt();
}

void paintWalkerOn(QPainter &painter, QPointF feet, int place, bool cheers, bool isCrowned)
{
    const qreal height = Scale::of(70);
    painter.save();
    painter.translate(feet);
    painter.scale(height, height);
    Figures::paintWalker(painter, cheers ? Figures::Pose::Cheering : Figures::Pose::Standing,
                         place - 1);
    if (isCrowned)
        Badges::paintCrown(painter, {-0.19, -1.25, 0.38, 0.38});
    painter.restore();
}

} // namespace

void Podium::setModel(const RankingModel *model)
{
    m_model = model;
    connect(model, &RankingModel::modelReset, this, qOverload<>(&QWidget::update));
}

void Podium::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBackdrop(painter);
    QModelIndexList names;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const QModelIndex name = m_model->index(row, RankingModel::Name);
        if (name.data(RankingModel::PodiumRole).value<Stand>() != Stand::Absent
            && (row < 3 || placeOf(name) == 1))
            names.append(name);
    }
    if (names.size() > 1 && placeOf(names[1]) > 1)
        names.swapItemsAt(0, 1); // A sole winner stands in the middle.
    const auto count = static_cast<qreal>(names.size());
    const qreal pitch = std::min<qreal>(Scale::of(stepWidth), (width() - Scale::of(16)) / count);
    qreal left = (width() - pitch * count) / 2;
    for (const QModelIndex &name : std::as_const(names)) {
        paintStep(painter, name, {left + Scale::of(2), 0, pitch - Scale::of(4), 0});
        left += pitch;
    }
}

void Podium::paintBackdrop(QPainter &painter) const
{
    const Light &light = Light::of(Colors::isDark(palette()));
    QPainterPath card;
    card.addRoundedRect(rect(), Scale::of(10), Scale::of(10));
    QLinearGradient sky(0, 0, 0, height());
    sky.setStops({{0, light.zenith}, {1, light.horizon}});
    painter.fillPath(card, sky);

    const QTransform toCard = QTransform::fromScale(width(), height());
    const auto fill = [&](const QPolygonF &shape, const QColor &color) {
        QPainterPath path;
        path.addPolygon(toCard.map(shape));
        painter.fillPath(path.intersected(card), color);
    };
    fill(QPolygonF({{0, 1},
                    {0, .7},
                    {.09, .46},
                    {.2, .74},
                    {.3, .58},
                    {.5, .86},
                    {.68, .6},
                    {.77, .76},
                    {.9, .42},
                    {1, .68},
                    {1, 1}}),
         light.peaks);
    fill(QPolygonF({{0, 1}, {0, .84}, {.14, .74}, {.4, .9}, {.83, .73}, {1, .85}, {1, 1}}),
         light.hills);
    fill(QRectF(0, 1 - qreal(Scale::of(grassHeight + 4)) / height(), 1, 1), light.grass);
}

void Podium::paintStep(QPainter &painter, const QModelIndex &name, QRectF step) const
{
    const int place = placeOf(name);
    const std::array colors = {Colors::gold, QColor(0xe3, 0xe9, 0xf2), QColor(0xee, 0xbf, 0x99)};
    step.setHeight(Scale::of(72 - 14 * place));
    step.moveBottom(height() - Scale::of(grassHeight - 3));
    painter.setPen(colors.at(place - 1).darker(140));
    painter.setBrush(colors.at(place - 1));
    painter.drawRoundedRect(step, Scale::of(5), Scale::of(5));
    painter.setPen(Colors::ink);
    painter.drawText(step, Qt::AlignCenter,
                     fontMetrics().elidedText(name.data().toString(), Qt::ElideMiddle,
                                              qRound(step.width()) - Scale::of(6)));

    // The crown passes to this week's champion once there is one.
    const auto isChampion = [](const QModelIndex &row) {
        return row.data(RankingModel::PodiumRole).value<Stand>() == Stand::Champion;
    };
    const bool isCrowned = isChampion(name.siblingAtRow(0))
                               ? isChampion(name)
                               : name.data(RankingModel::CrownRole).toBool();
    paintWalkerOn(painter, {step.center().x(), step.top()}, place, isChampion(name), isCrowned);
}

#include "moc_podium.cpp"
