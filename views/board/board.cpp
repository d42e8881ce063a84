#include "views/board/board.h"

#include "views/board/bridgeview.h"
#include "views/board/scenery.h"
#include "views/board/walker.h"
#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QPaintEvent>
#include <QPainter>

using namespace Qt::StringLiterals;

Board::Board(QWidget *parent)
    : QWidget(parent)
    , m_view(new BridgeView(this))
    , m_walker(new Walker(this))
{
    setProperty("textStyle", u"small"_s);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusProxy(m_view);
    m_view->setAccessibleName(tr("Bridge"));
    connect(m_view, &BridgeView::laneClicked, this, &Board::laneClicked);
    connect(m_walker, &Walker::secretChanged, this, &Board::followSecret);
    // Queued, so that the frame has reached the screen first.
    connect(m_walker, &Walker::cued, this, &Board::cued, Qt::QueuedConnection);
}

void Board::setModel(BridgeTableModel &model)
{
    m_model = &model;
    m_view->setModel(&model);
    connect(&model, &BridgeTableModel::modelReset, this, &Board::layOut);
    connect(&model, &BridgeTableModel::dataChanged, this, &Board::followTrail);
    layOut();
}

void Board::setAnimated(bool animated)
{
    m_walker->setAnimated(animated);
}

void Board::setSeat(std::optional<int> seat)
{
    m_walker->setSeat(seat);
}

void Board::makeDecorative()
{
    m_view->setFocusPolicy(Qt::NoFocus);
}

void Board::setFrontier(int columns)
{
    if (columns == m_frontier)
        return;
    update(frontierArea());
    m_frontier = columns;
    update(frontierArea());
}

bool Board::isInSuspense() const
{
    return m_walker->secret() != Walker::Secret::Nothing;
}

void Board::endSuspense()
{
    m_walker->endSuspense();
}

bool Board::isMoving() const
{
    return m_walker->isMoving();
}

void Board::settle()
{
    m_walker->settle();
}

void Board::changeEvent(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::LanguageChange)
        m_view->setAccessibleName(tr("Bridge"));
    if (type == QEvent::LanguageChange || type == QEvent::PaletteChange
        || type == QEvent::FontChange)
        layOut();
    QWidget::changeEvent(event);
}

void Board::resizeEvent(QResizeEvent * /*event*/)
{
    layOut();
}

void Board::paintEvent(QPaintEvent *event)
{
    if (m_scenery.isNull() || m_scenery.devicePixelRatio() != devicePixelRatio())
        m_scenery = paintScenery(m_geometry, *this);
    QPainter painter(this);
    // Within a rectangle this is a plain copy. Qt would share a whole region out among threads, and
    // waking those takes longer than the copy.
    for (const QRect &rect : event->region()) {
        painter.setClipRect(rect);
        painter.drawPixmap(0, 0, m_scenery);
    }
    painter.setClipping(false);
    if (event->rect().intersects(frontierArea()))
        paintFrontier(painter);
}

/// The caption, and the line under it. Empty at the start and at the far side.
QRect Board::frontierArea() const
{
    if (m_frontier == 0 || m_frontier >= m_geometry.length)
        return {};
    const int width = fontMetrics().horizontalAdvance(tr("Furthest so far")) + Scale::of(14);
    const int x = m_geometry.cell(Lane::Up, m_frontier).left();
    const int top = m_geometry.grid.top() - fontMetrics().height() - Scale::of(12);
    return {x - width / 2, top, width, m_geometry.grid.bottom() - top};
}

void Board::paintFrontier(QPainter &painter) const
{
    const QRectF area = frontierArea();
    const QRectF caption = area.adjusted(0, 0, 0, fontMetrics().height() + 2 - area.height());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Colors::gold, 3.5 * Scale::factor(), Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QLineF(area.center().x(), caption.bottom(), area.center().x(), area.bottom()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(Colors::ink);
    painter.drawRoundedRect(caption, caption.height() / 2, caption.height() / 2);
    painter.setPen(Colors::gold);
    painter.drawText(caption, Qt::AlignCenter, tr("Furthest so far"));
}

void Board::layOut()
{
    m_geometry = BoardGeometry::fit(size(), m_model ? m_model->columnCount() : 0);
    m_view->setCellSize(m_geometry.cellSize);
    m_view->setGeometry(m_geometry.grid);
    m_walker->setGeometry(rect());
    m_scenery = {};
    followTrail();
    update();
}

void Board::followTrail()
{
    if (m_model)
        m_walker->follow(m_model->trail(), m_geometry, m_columnsShown);
}

void Board::followSecret()
{
    const bool veiled = m_walker->secret() == Walker::Secret::Tile;
    m_view->setVeil(veiled ? std::optional(static_cast<int>(m_model->trail().steps.size()) - 1)
                           : std::nullopt);
    if (!isInSuspense())
        emit suspenseEnded();
}
