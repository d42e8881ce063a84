#include "views/board/board.h"

#include "views/board/bridgeview.h"
#include "views/board/scenery.h"
#include "views/board/walker.h"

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

void Board::makeDecorative()
{
    m_view->setFocusPolicy(Qt::NoFocus);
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
        m_scenery = {};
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
    const QRect clearOfRing = rect().adjusted(8, 8, -8, -8);
    if (m_view->hasFocus() && !clearOfRing.contains(event->rect()))
        paintFocusRing(painter);
}

void Board::paintFocusRing(QPainter &painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().highlight(), 3));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 10.5, 10.5);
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
        m_walker->follow(m_model->trail(), m_geometry);
}
