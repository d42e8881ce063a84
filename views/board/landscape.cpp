#include "views/board/landscape.h"

#include "views/board/light.h"
#include "views/style/colors.h"

#include <QPainter>
#include <QRandomGenerator>

#include <cmath>

namespace {

class Landscape
{
public:
    Landscape(QPainter &painter, const BoardGeometry &geometry, bool night);
    void paint();

private:
    void paintSky();
    void paintStars();
    void paintCloud(QPointF foot, qreal size);
    void paintRidge(const QColor &color, qreal height, int peaks, bool snowy);
    void paintRiver();
    void paintFarWall(float distance);
    void paintCliff();
    void paintBank();
    void paintTufts();

    /// Where the left bank ends, at that height of the picture.
    QPointF brinkAt(qreal y) const;
    void paintPine(QPointF foot, qreal height);
    void onBothSides(const std::function<void()> &paintLeft);
    void fill(const QPolygonF &shape, const QBrush &brush);

    /// From `top` down to `foot`, with crags that jut out by up to `roughness`.
    QPolygonF rockEdge(QPointF top, QPointF foot, qreal roughness);

    QPainter &m_painter;
    const QRectF m_deck;
    const qreal
        m_slant; ///< How far the bank's edge goes to the right for each step into the picture.
    const bool m_night;
    const Light &m_light;
    const qreal m_width;
    const qreal m_unit; ///< A hundredth of the board's height.
    const qreal m_horizon;
    const qreal m_source; ///< Where the river comes into sight.
    const qreal m_floor;
    QRandomGenerator m_random{7}; ///< The same rocks and trees every time.
};

QBrush downwards(qreal top, const QColor &above, qreal bottom, const QColor &below)
{
    QLinearGradient gradient(0, top, 0, bottom);
    gradient.setStops({{0, above}, {1, below}});
    return gradient;
}

Landscape::Landscape(QPainter &painter, const BoardGeometry &geometry, bool night)
    : m_painter(painter)
    , m_deck(geometry.deck.bounds())
    , m_slant((geometry.deck.pointAt(0, 0).x() - m_deck.left()) / m_deck.height())
    , m_night(night)
    , m_light(Light::of(night))
    , m_width(geometry.size.width())
    , m_unit(geometry.size.height() / 100.0)
    , m_horizon(m_deck.top() - 4.5 * m_unit)
    , m_source(m_deck.bottom() + 7 * m_unit)
    , m_floor(geometry.floor)
{
}

void Landscape::paint()
{
    m_painter.fillRect(QRectF(0, 0, m_width, m_horizon),
                       downwards(0, m_light.zenith, m_horizon, m_light.horizon));
    m_painter.fillRect(QRectF(0, m_horizon - 1, m_width, m_source - m_horizon + 2),
                       downwards(m_horizon, m_light.haze, m_source,
                                 Colors::mixed(m_light.haze, m_light.glint, 0.35F)));
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    paintSky();
    paintRidge(m_light.peaks, 10 * m_unit, 7, true);
    paintRidge(m_light.hills, 5.5 * m_unit, 11, false);
    paintRiver();
    for (const float distance : {1.0F, 0.66F, 0.33F})
        onBothSides([&] { paintFarWall(distance); });
    onBothSides([this] {
        paintCliff();
        paintBank();
    });
}

void Landscape::paintSky()
{
    const QPointF orb(m_width * 0.77, 8.5 * m_unit);
    if (m_night)
        paintStars();
    for (const auto &[radius, alpha] : {std::pair(7.5, 26), {5.3, 50}, {3.4, 255}}) {
        m_painter.setBrush(
            Colors::withAlpha(m_light.orb, m_night && alpha < 255 ? alpha / 2 : alpha));
        m_painter.drawEllipse(orb, radius * m_unit, radius * m_unit);
    }
    paintCloud({m_width * 0.24, 13.5 * m_unit}, 2.3 * m_unit);
    paintCloud({m_width * 0.57, 7 * m_unit}, 1.5 * m_unit);
    paintCloud({m_width * 0.68, 15.5 * m_unit}, 1.8 * m_unit);
}

void Landscape::paintStars()
{
    QRandomGenerator random(3);
    for (int star = 0; star < 70; ++star) {
        const qreal size = m_unit * (0.2 + random.bounded(0.25));
        const qreal x = random.bounded(m_width);
        const qreal y = random.bounded(m_horizon * 0.8);
        m_painter.fillRect(QRectF(x, y, size, size),
                           Colors::withAlpha(Colors::mark, random.bounded(90, 255)));
    }
}

void Landscape::paintCloud(QPointF foot, qreal size)
{
    m_painter.setBrush(Colors::mixed(m_light.horizon, m_light.cloud, 0.8F));
    m_painter.drawRoundedRect(QRectF(foot.x() - 3 * size, foot.y() - size, 6 * size, size),
                              size / 2, size / 2);
    m_painter.drawEllipse(foot + QPointF(-1.1, -1) * size, size, size);
    m_painter.drawEllipse(foot + QPointF(0.6, -1.35) * size, 1.35 * size, 1.35 * size);
}

void Landscape::paintRidge(const QColor &color, qreal height, int peaks, bool snowy)
{
    QPolygonF ridge;
    for (int point = 0; point <= 2 * peaks; ++point) {
        const qreal x = m_width
                        * (point + (point % (2 * peaks) == 0 ? 0 : m_random.bounded(0.6) - 0.3))
                        / (2 * peaks);
        ridge.append({x, m_horizon
                             - height
                                   * (point % 2 == 0 ? 0.2 + m_random.bounded(0.25)
                                                     : 0.6 + m_random.bounded(0.4))});
    }
    const qreal foot = m_horizon + 3 * m_unit;
    fill(ridge + QList<QPointF>{{m_width, foot}, {0, foot}},
         snowy ? QBrush(color) : downwards(m_horizon - height, color, foot, m_light.haze));
    for (int point = 1; snowy && point < ridge.size(); point += 2) {
        const QPointF peak = ridge[point];
        const QPointF left = (ridge[point - 1] - peak) * 0.34;
        const QPointF right = (ridge[point + 1] - peak) * 0.34;
        fill(QPolygonF({peak, peak + left, peak + left * 0.35 + right * 0.3,
                        peak + (left + right) * 0.62, peak + left * 0.1 + right * 0.6,
                        peak + right}),
             m_light.snow);
    }
}

void Landscape::paintRiver()
{
    const QRectF river(0, m_source, m_width, 100 * m_unit);
    m_painter.fillRect(river, downwards(m_source, Colors::mixed(m_light.haze, m_light.glint, 0.35F),
                                        m_floor, m_light.water));
    for (int ripple = 0; ripple < 26; ++ripple) {
        const qreal nearness = 0.1 + m_random.bounded(0.9);
        const qreal length = m_unit * (1.5 + 7 * nearness);
        const qreal x = m_width / 2 + m_deck.width() * nearness * (m_random.bounded(0.9) - 0.45);
        m_painter.fillRect(QRectF(x - length / 2, std::lerp(m_source, m_floor, nearness), length,
                                  m_unit * (0.15 + 0.3 * nearness)),
                           Colors::withAlpha(m_light.glint, 110));
    }
}

/// Each wall stands further up the gorge than the last, and so nearer the middle and paler.
void Landscape::paintFarWall(float distance)
{
    const qreal reach = m_deck.width() * (0.06 + 0.42 * std::pow(distance, 1.4));
    const qreal top = m_horizon + m_unit * (4.5 - 2.5 * distance);
    const qreal foot = std::lerp(m_floor - m_unit, m_source + m_unit, std::pow(distance, 0.62));
    const QPolygonF edge =
        rockEdge({m_deck.left() + reach * 0.72, top}, {m_deck.left() + reach, foot}, 2.6 * m_unit);
    const QColor rock = Colors::mixed(m_light.deep, m_light.haze, 0.1F + 0.72F * distance);
    fill(QPolygonF({{0, top - m_unit}}) + edge + QPolygonF({{0, foot + 9 * m_unit}}), rock);
    for (int crag = 3; crag + 2 < edge.size(); crag += 2) // Clefts, which run down to the water.
        fill(QPolygonF({edge[crag],
                        edge[crag + 2],
                        {edge[crag].x() - 3 * m_unit, foot},
                        edge[crag] + QPointF(-5, 6) * m_unit}),
             Colors::withAlpha(m_light.deep, qRound(110 - 70 * distance)));
    const QPointF shore = edge.last();
    fill(QPolygonF({shore + QPointF(1.5 * m_unit, 0),
                    shore - QPointF(0, 0.3 * m_unit),
                    {0, foot + 8.7 * m_unit},
                    {0, foot + 10.5 * m_unit}}),
         Colors::withAlpha(m_light.glint, 70));
}

void Landscape::paintCliff()
{
    const qreal top = m_deck.bottom();
    const qreal bottom = 100 * m_unit;
    // Its side, which runs back under the deck.
    const QPointF farEnd = brinkAt(m_horizon + 1.5 * m_unit);
    fill(QPolygonF({brinkAt(top),
                    farEnd,
                    farEnd + QPointF(1.5, 9) * m_unit,
                    farEnd + QPointF(0.5, 30) * m_unit,
                    {m_deck.left() + 4 * m_unit, m_floor + 4 * m_unit},
                    {m_deck.left(), m_floor}}),
         Colors::mixed(m_light.rock, m_light.deep, 0.62F));
    const QPolygonF edge = rockEdge({m_deck.left() + 2.2 * m_unit, top},
                                    {m_deck.left() + 5 * m_unit, bottom}, 6 * m_unit);
    fill(QPolygonF({{0, top}}) + edge + QPolygonF({{0, bottom}}),
         downwards(top, m_light.rock, m_floor + 6 * m_unit, m_light.shade));
    for (int crag = 1; crag < edge.size(); ++crag) {
        const QPointF inland(std::max(0.0, edge[crag].x() - m_unit * (5 + m_random.bounded(9.0))),
                             edge[crag].y() - m_random.bounded(2.5) * m_unit);
        fill(QPolygonF({edge[crag - 1], edge[crag], inland}),
             Colors::withAlpha(m_light.shade, crag % 2 == 0 ? 120 : 60));
        fill(QPolygonF({inland, {0, inland.y() - m_unit}, {0, inland.y() + 0.6 * m_unit}}),
             Colors::withAlpha(m_light.shade, 60));
    }
}

QPointF Landscape::brinkAt(qreal y) const
{
    return {m_deck.left() + m_slant * (m_deck.bottom() - y), y};
}

void Landscape::paintBank()
{
    const qreal back = m_horizon + 1.5 * m_unit;
    const qreal front = m_deck.bottom() + 3 * m_unit;
    m_painter.setBrush(m_light.pine);
    m_painter.drawRoundedRect(QRectF(QPointF(-5 * m_unit, m_deck.bottom()),
                                     QPointF(m_deck.left() + 2.6 * m_unit, front + 1.3 * m_unit)),
                              2 * m_unit, 2 * m_unit);
    fill(QPolygonF({{0, back - m_unit}, brinkAt(back), brinkAt(front), {0, front}}),
         downwards(back, Colors::mixed(m_light.grass, m_light.haze, 0.3F), m_deck.center().y(),
                   m_light.grass));
    const qreal middle = m_deck.top() + m_deck.height() * 0.56;
    fill(QPolygonF({{0, middle - 2 * m_unit},
                    {m_deck.left() * 0.55, middle - 3.2 * m_unit},
                    brinkAt(m_deck.top() + 2 * m_unit),
                    brinkAt(m_deck.bottom() - 1.5 * m_unit),
                    {m_deck.left() * 0.55, middle + 3.6 * m_unit},
                    {0, middle + 3 * m_unit}}),
         m_light.path);
    const qreal firstPine = brinkAt(back).x() - 9 * m_unit;
    for (int pine = 0; pine * 5.5 * m_unit < firstPine + 2 * m_unit; ++pine)
        paintPine({firstPine - m_unit * (pine * 5.5 + m_random.bounded(2.0)),
                   back + m_unit * (1 + m_random.bounded(2.5))},
                  m_unit * (6.5 + m_random.bounded(4.0)));
    paintTufts();
}

void Landscape::paintTufts()
{
    const QPolygonF blades(
        {{-0.5, 0}, {-0.7, -0.9}, {-0.2, -0.4}, {0, -1.2}, {0.2, -0.4}, {0.7, -0.9}, {0.5, 0}});
    for (int tuft = 0; tuft * 2.6 * m_unit < m_deck.left() - 4 * m_unit; ++tuft) {
        const qreal x = m_unit * (tuft * 2.6 + m_random.bounded(2.0));
        const qreal y = (tuft % 2 == 0 ? m_deck.top() + 2 * m_unit : m_deck.bottom() - m_unit)
                        + m_random.bounded(2.5) * m_unit;
        fill(QTransform(m_unit, 0, 0, m_unit, x, y).map(blades),
             Colors::mixed(m_light.grass, m_light.pine, 0.6F));
    }
}

void Landscape::paintPine(QPointF foot, qreal height)
{
    const QTransform place(height, 0, 0, height, foot.x(), foot.y());
    const QPolygonF half({{0, -1},
                          {0.17, -0.66},
                          {0.09, -0.66},
                          {0.26, -0.36},
                          {0.15, -0.36},
                          {0.33, -0.04},
                          {0, -0.04}});
    fill(place.map(QTransform::fromScale(-1, 1).map(half).translated(0.01, 0)),
         m_light.pine.darker(120));
    fill(place.map(half), m_light.pine);
}

QPolygonF Landscape::rockEdge(QPointF top, QPointF foot, qreal roughness)
{
    constexpr int crags = 8;
    QPolygonF edge({top});
    for (int crag = 1; crag < crags; ++crag)
        edge.append(
            top + (foot - top) * crag / crags
            + QPointF(roughness * (m_random.bounded(0.6) - (crag % 2 == 0 ? 0.1 : 0.6)), 0));
    return edge << foot;
}

void Landscape::onBothSides(const std::function<void()> &paintLeft)
{
    paintLeft();
    m_painter.setTransform(QTransform(-1, 0, 0, 1, m_width, 0));
    paintLeft();
    m_painter.resetTransform();
}

void Landscape::fill(const QPolygonF &shape, const QBrush &brush)
{
    // Smoothing takes most of the time, and the faint edge of a see-through shape does not need it.
    m_painter.setRenderHint(QPainter::Antialiasing, brush.isOpaque());
    m_painter.setBrush(brush);
    m_painter.drawPolygon(shape);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace

void paintLandscape(QPainter &painter, const BoardGeometry &geometry, bool night)
{
    Landscape(painter, geometry, night).paint();
}
