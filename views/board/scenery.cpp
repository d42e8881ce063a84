#include "views/board/scenery.h"

#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>
#include <QRandomGenerator>
#include <QWidget>

#include <cmath>

namespace {

class Scenery
{
    Q_DECLARE_TR_FUNCTIONS(Scenery)

public:
    Scenery(QPainter &painter, const BoardGeometry &geometry, const QPalette &palette);
    void paint();

private:
    void paintRiver();
    void paintBank(quint32 seed);
    void paintTrees(QRandomGenerator &random, qreal edge);
    void paintBeams();
    void paintFlag();
    void paintSign(const QRect &bank, const QString &text);
    void paintNumbers();
    void roundCorners();
    QPolygonF ledge(QRandomGenerator &random, qreal edge, qreal roughness) const;

    QPainter &m_painter;
    const BoardGeometry &m_geometry;
    QRectF m_area;
    Colors::Landscape m_colors;
    QColor m_window;
};

Scenery::Scenery(QPainter &painter, const BoardGeometry &geometry, const QPalette &palette)
    : m_painter(painter)
    , m_geometry(geometry)
    , m_area(QPoint(), geometry.size)
    , m_colors(Colors::landscape(palette))
    , m_window(palette.color(QPalette::Window))
{
}

void Scenery::paint()
{
    m_painter.fillRect(m_area, m_colors.gorge);
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    paintRiver();
    paintBank(1);
    m_painter.setTransform(QTransform(-1, 0, 0, 1, m_area.width(), 0));
    paintBank(2);
    m_painter.resetTransform();
    paintBeams();
    paintFlag();
    paintSign(m_geometry.startBank(), tr("Start"));
    paintSign(m_geometry.goalBank(), tr("Goal"));
    paintNumbers();
    roundCorners();
}

void Scenery::paintRiver()
{
    constexpr int bends = 24;
    const qreal span = m_geometry.grid.width();
    for (const float nearness : {0.3F, 0.6F, 1.0F}) {
        const qreal halfWidth = span * (0.125 - 0.1 * nearness);
        QPolygonF water;
        for (int bend = 0; bend <= bends; ++bend) {
            const qreal along = qreal(bend) / bends;
            const qreal x = m_area.center().x() + m_area.height() * 0.11 * std::sin(along * 6 + 1);
            water.append({x + halfWidth, along * m_area.height()});
            water.prepend({x - halfWidth, along * m_area.height()});
        }
        m_painter.setBrush(Colors::mixed(m_colors.gorge, m_colors.river, nearness * nearness));
        m_painter.drawPolygon(water);
    }
}

/// The left bank. A fixed seed gives it the same rocks and trees every time.
void Scenery::paintBank(quint32 seed)
{
    QRandomGenerator random(seed);
    const qreal edge = m_geometry.grid.left() - 2;
    const qreal terrace = std::min(m_geometry.grid.width() * 0.045, m_area.height() * 0.11);
    for (const int depth : {3, 2, 1}) {
        const float haze = 0.3F * static_cast<float>(depth) - 0.1F;
        m_painter.setBrush(Colors::mixed(m_colors.cliff, m_colors.gorge, haze));
        m_painter.drawPolygon(ledge(random, edge + terrace * depth, terrace * 0.7));
    }
    const QPolygonF top = ledge(random, edge, 8);
    m_painter.setBrush(m_colors.tree);
    m_painter.drawPolygon(top.translated(3, 0));
    m_painter.setBrush(m_colors.grass);
    m_painter.drawPolygon(top);

    const QRectF bank = m_geometry.startBank();
    const qreal verge = bank.height() * 0.3;
    const qreal landing = std::min(16.0, bank.width() * 0.2);
    m_painter.setBrush(m_colors.path);
    m_painter.drawRect(bank.adjusted(0, verge, 0, -verge));
    m_painter.drawRoundedRect(bank.adjusted(bank.width() - landing, -3, 0, 3), 3, 3);
    paintTrees(random, edge);
}

QPolygonF Scenery::ledge(QRandomGenerator &random, qreal edge, qreal roughness) const
{
    constexpr int crags = 11;
    QPolygonF outline({m_area.bottomLeft() - QPointF(4, 0), m_area.topLeft() - QPointF(4, 0)});
    for (int crag = 0; crag <= crags; ++crag)
        outline.append({edge - random.bounded(roughness), m_area.height() * crag / crags});
    return outline;
}

void Scenery::paintTrees(QRandomGenerator &random, qreal edge)
{
    const qreal size = std::min(m_area.height() * 0.062, edge * 0.2);
    const int count = static_cast<int>((edge - size) / (size * 2.7));
    for (int tree = 0; tree < 2 * count; ++tree) {
        const qreal reach = size * (0.75 + random.bounded(0.4));
        const qreal inland = size * (0.3 + random.bounded(1.7));
        const int place = tree / 2;
        const QPointF centre(edge - size * (2.3 + place * 2.7 + random.bounded(0.8)),
                             tree % 2 == 0 ? inland : m_area.height() - inland);
        m_painter.setBrush(Colors::withAlpha(Colors::ink, 45));
        m_painter.drawEllipse(centre + QPointF(0, reach * 0.3), reach, reach);
        m_painter.setBrush(m_colors.tree);
        m_painter.drawEllipse(centre, reach, reach);
        m_painter.setBrush(Colors::mixed(m_colors.tree, m_colors.grass, 0.45F));
        m_painter.drawEllipse(centre - QPointF(0, reach * 0.25), reach * 0.55, reach * 0.55);
    }
}

void Scenery::paintBeams()
{
    const QColor steel(0x7d, 0x93, 0xb2);
    const QRect &grid = m_geometry.grid;
    for (const int y : {grid.top(), grid.top() + grid.height() / 2, grid.top() + grid.height()}) {
        m_painter.fillRect(grid.left() - 5, y - 1, grid.width() + 10, 2, steel);
        m_painter.setBrush(steel.darker(140));
        m_painter.drawEllipse(QPointF(grid.left() - 5, y), 3.5, 3.5);
        m_painter.drawEllipse(QPointF(grid.left() + grid.width() + 5, y), 3.5, 3.5);
    }
}

void Scenery::paintFlag()
{
    const QRectF bank = m_geometry.goalBank();
    const qreal height = std::min(bank.height() * 0.3, bank.width() * 0.55);
    const QPointF foot(bank.center().x() + height * 0.05, bank.top() + bank.height() * 0.2);
    const QPointF tip = foot - QPointF(0, height);
    m_painter.setBrush(Colors::brokenTile.lighter(115));
    m_painter.drawPolygon(QPolygonF(
        {tip, tip + QPointF(height * 0.65, height * 0.24), tip + QPointF(0, height * 0.48)}));
    m_painter.setPen(QPen(Colors::mark, 2, Qt::SolidLine, Qt::RoundCap));
    m_painter.drawLine(foot, tip);
}

void Scenery::paintSign(const QRect &bank, const QString &text)
{
    const QFontMetricsF metrics(m_painter.font());
    QRectF sign(0, 0, metrics.horizontalAdvance(text) + Scale::of(12), metrics.height() + 2);
    const qreal awayFromBridge = bank.left() == 0 ? -5 : 5;
    sign.moveCenter({QRectF(bank).center().x() + awayFromBridge, 0});
    sign.moveTop(bank.top() + bank.height() * 0.7 + 5);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(Colors::ink);
    m_painter.drawRoundedRect(sign, 6, 6);
    m_painter.setPen(Colors::columnNumber);
    m_painter.drawText(sign, Qt::AlignCenter, text);
}

void Scenery::paintNumbers()
{
    m_painter.setPen(Colors::columnNumber);
    for (int column = 0; column < m_geometry.length; ++column) {
        QRect above = m_geometry.cell(Lane::Up, column);
        above.moveBottom(above.top() - Scale::of(3));
        m_painter.drawText(above, Qt::AlignHCenter | Qt::AlignBottom, QString::number(column + 1));
    }
}

void Scenery::roundCorners()
{
    QPainterPath corners;
    corners.addRect(m_area);
    corners.addRoundedRect(m_area, Scale::of(12), Scale::of(12));
    m_painter.fillPath(corners, m_window);
}

} // namespace

QPixmap paintScenery(const BoardGeometry &geometry, const QWidget &board)
{
    QPixmap pixmap(geometry.size * board.devicePixelRatio());
    pixmap.setDevicePixelRatio(board.devicePixelRatio());
    QPainter painter(&pixmap);
    painter.setFont(board.font());
    Scenery(painter, geometry, board.palette()).paint();
    return pixmap;
}
