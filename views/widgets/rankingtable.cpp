#include "views/widgets/rankingtable.h"

#include "model/items/rankingmodel.h"
#include "views/style/scale.h"
#include "views/widgets/rankingdelegate.h"

#include <QHeaderView>
#include <QScrollBar>

RankingTable::RankingTable(QWidget *parent)
    : PlainTable(parent)
{
    setItemDelegate(new RankingDelegate(this));
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

void RankingTable::reset()
{
    PlainTable::reset();
    if (horizontalHeader()->count() > RankingModel::Name)
        horizontalHeader()->setSectionResizeMode(RankingModel::Name, QHeaderView::Fixed);
    updateGeometry();
    // Queued, because the rows have not been laid out yet.
    QMetaObject::invokeMethod(this, &RankingTable::bringOwnRowIntoSight, Qt::QueuedConnection);
}

int RankingTable::leastRowHeight() const
{
    return fontMetrics().height() * 9 / 10 + (selectionMode() == NoSelection ? 0 : Scale::of(6));
}

/// A few rows spread out in a tall table, and many close up before they scroll.
void RankingTable::updateGeometries()
{
    if (horizontalHeader()->count() > RankingModel::Name) {
        const int figures = horizontalHeader()->length() - columnWidth(RankingModel::Name);
        setColumnWidth(RankingModel::Name, std::max(Scale::of(72), viewport()->width() - figures));
    }
    const int least = leastRowHeight();
    const int heading = horizontalHeader()->sizeHint().height();
    const int room = height() - heading
                     - (horizontalScrollBar()->isVisible() ? horizontalScrollBar()->height() : 0);
    const int rows = std::clamp(room / least, 1, std::max(1, verticalHeader()->count()));
    const int rowHeight = std::clamp(room / rows, least, least * 3 / 2);
    verticalHeader()->setDefaultSectionSize(rowHeight);
    // The heading takes what whole rows leave over, so that no sliver of a further row shows.
    horizontalHeader()->setMinimumHeight(
        heading + (rows < verticalHeader()->count() ? std::max(0, room - rows * rowHeight) : 0));
    PlainTable::updateGeometries();
}

void RankingTable::resizeEvent(QResizeEvent *event)
{
    PlainTable::resizeEvent(event);
    bringOwnRowIntoSight();
}

/// Does nothing if the player has moved to another row.
void RankingTable::bringOwnRowIntoSight()
{
    if (const auto *ranking = qobject_cast<RankingModel *>(model()))
        scrollTo(hasFocus() && currentIndex().isValid()
                     ? currentIndex()
                     : ranking->highlighted(RankingModel::Place));
}

QSize RankingTable::sizeHint() const
{
    const int rows = model() ? model()->rowCount() : 0;
    return {0, horizontalHeader()->sizeHint().height() + rows * leastRowHeight() * 3 / 2};
}

#include "moc_rankingtable.cpp"
