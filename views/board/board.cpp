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
    m_view->installEventFilter(this);
    connect(m_view, &BridgeView::laneClicked, this, &Board::laneClicked);
    connect(m_walker, &Walker::suspenseChanged, this, &Board::veilLastStep);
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

void Board::setColumnsShown(int columns)
{
    if (columns == m_columnsShown)
        return;
    update(frontierArea());
    m_columnsShown = columns;
    update(frontierArea());
}

bool Board::isInSuspense() const
{
    return m_walker->isInSuspense();
}

void Board::endSuspense()
{
    m_walker->endSuspense();
}

void Board::settle()
{
    m_walker->settle();
}

QSize Board::minimumSizeHint() const
{
    return {Scale::of(400), Scale::of(96)};
}

bool Board::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    return false;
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
    painter.drawPixmap(0, 0, m_scenery);
    if (event->rect().intersects(frontierArea()))
        paintFrontier(painter);
    const int ring = Scale::of(8);
    const QRect clearOfRing = rect().adjusted(ring, ring, -ring, -ring);
    if (m_view->hasFocus() && !clearOfRing.contains(event->rect()))
        paintFocusRing(painter);
}

/// The line, and the caption under it. Empty at the start and at the far side.
QRect Board::frontierArea() const
{
    if (m_columnsShown == 0 || m_columnsShown >= m_geometry.length)
        return {};
    const int width = fontMetrics().horizontalAdvance(tr("Furthest so far")) + Scale::of(14);
    const int x = m_geometry.cell(Lane::Up, m_columnsShown).left();
    const int top = m_geometry.grid.top() - Scale::of(8);
    const int bottom = m_geometry.grid.bottom() + fontMetrics().height() + Scale::of(5);
    return {x - width / 2, top, width, bottom - top};
}

void Board::paintFrontier(QPainter &painter) const
{
    const QRectF area = frontierArea();
    const QRectF caption = area.adjusted(0, area.height() - fontMetrics().height(), 0, 0);
    painter.setRenderHint(QPainter::Antialiasing);
    QPen dashes(Colors::gold, 2 * Scale::factor(), Qt::CustomDashLine, Qt::FlatCap);
    dashes.setDashPattern({3, 2});
    painter.setPen(dashes);
    painter.drawLine(QLineF(area.center().x(), area.top(), area.center().x(), caption.top()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(Colors::ink);
    painter.drawRoundedRect(caption, caption.height() / 2, caption.height() / 2);
    painter.setPen(Colors::gold);
    painter.drawText(caption, Qt::AlignCenter, tr("Furthest so far"));
}

void Board::paintFocusRing(QPainter &painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal half = 1.5 * Scale::factor();
    painter.setPen(QPen(palette().highlight(), 2 * half));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(rect()).adjusted(half, half, -half, -half), 7 * half, 7 * half);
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

void Board::veilLastStep(bool veiled)
{
    if (veiled)
        m_veiledColumn = static_cast<int>(m_model->trail().steps.size()) - 1;
    m_view->setVeiled(m_veiledColumn, veiled);
    if (!veiled)
        emit suspenseEnded();
}
