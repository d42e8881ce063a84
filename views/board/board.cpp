#include "views/board/board.h"

#include "views/board/bridgeview.h"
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
    connect(m_walker, &Walker::litChanged, m_view, &BridgeView::setLit);
    connect(m_walker, &Walker::medalArrivalChanged, this, &Board::medalArrivalChanged);
    // Queued, so that the frame has reached the screen first.
    connect(m_walker, &Walker::cued, this, &Board::cued, Qt::QueuedConnection);
}

void Board::setModel(BridgeTableModel &model)
{
    m_model = &model;
    m_view->setModel(&model);
    connect(&model, &BridgeTableModel::modelReset, this, &Board::layOut);
    connect(&model, &BridgeTableModel::trailChanged, this, &Board::followTrail);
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

bool Board::isInSuspense() const
{
    return m_walker->secret() != Walker::Secret::Nothing;
}

void Board::endSuspense()
{
    m_walker->endSuspense();
}

qreal Board::medalArrival() const
{
    return m_walker->medalArrival();
}

int Board::placeInSky(int wanted, int height) const
{
    return std::min(wanted, m_geometry.deck.bounds().top() - height - Scale::of(2));
}

QRect Board::gorge() const
{
    return rect().adjusted(0, m_geometry.truss().bottom() + Scale::of(5), 0, 0);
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

Scenery Board::sceneryAt(QSize size) const
{
    return {BoardGeometry::fit(size, m_model ? m_model->columnCount() : 0),
            Colors::isDark(palette()), devicePixelRatio()};
}

void Board::paintAhead(QSize size)
{
    if (!m_scenery.isNull())
        return;
    m_ahead = sceneryAt(size);
    m_paintedAhead = std::async(std::launch::async, &Scenery::paint, m_ahead);
}

void Board::paintScenery()
{
    const Scenery scenery = sceneryAt(size());
    m_scenery =
        m_paintedAhead.valid() && m_ahead == scenery ? m_paintedAhead.get() : scenery.paint();
    QPainter painter(&m_scenery);
    painter.setFont(font());
    scenery.paintNumbers(painter);
}

void Board::paintEvent(QPaintEvent *event)
{
    if (m_scenery.isNull() || m_scenery.devicePixelRatio() != devicePixelRatio())
        paintScenery();
    QPainter painter(this);
    // Within a rectangle this is a plain copy. Qt would share a whole region out among threads, and
    // waking those takes longer than the copy.
    for (const QRect &rect : event->region()) {
        painter.setClipRect(rect);
        painter.drawImage(0, 0, m_scenery);
    }
    painter.setClipping(false);
    if (event->rect().intersects(frontierArea()))
        paintFrontier(painter);
}

/// It hangs under the bridge, where neither the walker nor a banner comes.
QRectF Board::frontierCaption() const
{
    QRectF caption(0, 0, fontMetrics().horizontalAdvance(tr("Furthest so far")) + Scale::of(14),
                   fontMetrics().height() + 2);
    caption.moveCenter(m_geometry.deck.pointAt(m_frontier, 1));
    caption.moveTop(m_geometry.truss().top() + Scale::of(5));
    return caption;
}

/// The caption and the line, with room for their soft edges. Empty at either end of the bridge.
QRect Board::frontierArea() const
{
    if (m_frontier == 0 || m_frontier >= m_geometry.deck.columns())
        return {};
    const QRectF area =
        frontierCaption() | QRectF(m_geometry.deck.pointAt(m_frontier, 0), QSizeF(1, 1));
    return area.toAlignedRect().marginsAdded(QMargins(4, 4, 4, 4) * Scale::factor());
}

void Board::paintFrontier(QPainter &painter) const
{
    const Deck &deck = m_geometry.deck;
    const QRectF caption = frontierCaption();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Colors::gold, 3.6 * Scale::factor(), Qt::SolidLine, Qt::FlatCap));
    painter.drawPolyline(
        QPolygonF({deck.pointAt(m_frontier, 0), deck.pointAt(m_frontier, 1), caption.center()}));
    painter.setPen(Qt::NoPen);
    painter.setBrush(Colors::ink);
    painter.drawRoundedRect(caption, caption.height() / 2, caption.height() / 2);
    painter.setPen(Colors::gold);
    painter.drawText(caption, Qt::AlignCenter, tr("Furthest so far"));
}

void Board::layOut()
{
    m_geometry = sceneryAt(size()).geometry;
    m_view->setDeck(m_geometry.deck);
    m_walker->setGeometry(rect());
    m_scenery = {};
    followTrail();
    update();
    emit laidOut();
}

void Board::followTrail()
{
    if (!m_model)
        return;
    m_walker->follow(m_model->trail(), m_geometry);
    moveFrontier();
}

/// The line stays where it is until the step that passes it has been revealed.
void Board::moveFrontier()
{
    const int columns = m_model->trail().frontier();
    if (columns == m_frontier || isInSuspense())
        return;
    update(frontierArea());
    m_frontier = columns;
    update(frontierArea());
}

void Board::followSecret()
{
    const bool veiled = m_walker->secret() == Walker::Secret::Tile;
    m_view->setVeil(veiled ? std::optional(static_cast<int>(m_model->trail().steps.size()) - 1)
                           : std::nullopt);
    moveFrontier();
    if (!isInSuspense())
        emit suspenseEnded();
}

#include "moc_board.cpp"
