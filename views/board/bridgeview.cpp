#include "views/board/bridgeview.h"

#include "model/items/bridgetablemodel.h"
#include "views/board/tiledelegate.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>

BridgeView::BridgeView(QWidget *parent)
    : LatinInput<QTableView>(parent)
    , m_delegate(new TileDelegate(this))
{
    setItemDelegate(m_delegate);
    setLayoutDirection(Qt::LeftToRight);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setAutoScroll(false);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    horizontalHeader()->hide();
    verticalHeader()->hide();
    connect(this, &QTableView::clicked, this, [this](const QModelIndex &index) {
        if (index.data(BridgeTableModel::NextRole).toBool())
            emit laneClicked(BridgeTableModel::laneOf(index.row()));
    });
}

void BridgeView::setDeck(const Deck &deck)
{
    m_deck = deck;
    m_delegate->forgetPictures();
    setGeometry(deck.bounds());
}

QTransform BridgeView::planToView() const
{
    return m_deck.toBoard() * QTransform::fromTranslate(-x(), -y());
}

QRect BridgeView::visualRect(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    return planToView().mapRect(QRectF(m_deck.cell(index.row(), index.column()))).toAlignedRect()
           & rect();
}

QModelIndex BridgeView::indexAt(const QPoint &point) const
{
    const auto cell = m_deck.cellAt(mapToParent(point));
    return cell ? model()->index(cell->first, cell->second) : QModelIndex();
}

/// The delegate paints a flat rectangle, as in any table, and the painter lays that on the floor.
void BridgeView::paintEvent(QPaintEvent *event)
{
    const QModelIndex hovered =
        viewport()->underMouse() ? indexAt(mapFromGlobal(QCursor::pos())) : QModelIndex();
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(planToView());
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    for (int cell = 0; cell < 2 * m_deck.columns(); ++cell) {
        const QModelIndex index = model()->index(cell % 2, cell / 2);
        if (!event->region().intersects(visualRect(index)))
            continue;
        option.rect = m_deck.cell(index.row(), index.column());
        option.state.setFlag(QStyle::State_MouseOver, index == hovered);
        option.state.setFlag(QStyle::State_HasFocus, hasFocus() && index == currentIndex());
        m_delegate->paint(&painter, option, index);
    }
}

void BridgeView::setVeil(std::optional<int> column)
{
    if (const auto changed = column ? column : m_delegate->veil())
        updateColumns(*changed, *changed + 2);
    m_delegate->setVeil(column);
}

void BridgeView::setLit(int columns)
{
    updateColumns(std::min(columns, m_delegate->lit()), std::max(columns, m_delegate->lit()));
    m_delegate->setLit(columns);
}

void BridgeView::updateColumns(int first, int end)
{
    for (int column = first; column < end; ++column) {
        for (const int row : {0, 1})
            update(model()->index(row, column));
    }
}

void BridgeView::keyPressEvent(QKeyEvent *event)
{
    // The current cell is outlined only once the keyboard has moved the focus. Qt sets this for
    // Tab.
    const QModelIndex before = currentIndex();
    QTableView::keyPressEvent(event);
    if (currentIndex() != before)
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
}

void BridgeView::mouseMoveEvent(QMouseEvent *event)
{
    const QModelIndex tile = indexAt(event->pos());
    const bool clickable =
        !m_delegate->isVeiled(tile) && tile.data(BridgeTableModel::NextRole).toBool();
    viewport()->setCursor(clickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QTableView::mouseMoveEvent(event);
}

#include "moc_bridgeview.cpp"
