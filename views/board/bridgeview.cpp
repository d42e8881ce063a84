#include "views/board/bridgeview.h"

#include "model/items/bridgetablemodel.h"
#include "views/board/tiledelegate.h"

#include <QHeaderView>
#include <QMouseEvent>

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
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
    }
    connect(this, &QTableView::clicked, this, [this](const QModelIndex &index) {
        if (index.data(BridgeTableModel::NextRole).toBool())
            emit laneClicked(BridgeTableModel::laneOf(index.row()));
    });
}

void BridgeView::setCellSize(QSize size)
{
    horizontalHeader()->setDefaultSectionSize(size.width());
    verticalHeader()->setDefaultSectionSize(size.height());
}

void BridgeView::setVeil(std::optional<int> column)
{
    if (const auto changed = column ? column : m_delegate->veil())
        viewport()->update(columnViewportPosition(*changed), 0, 2 * columnWidth(*changed),
                           height());
    m_delegate->setVeil(column);
}

void BridgeView::keyPressEvent(QKeyEvent *event)
{
    // The current cell is outlined only for those who steer by keyboard, as Tab also marks them.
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
