#include "views/widgets/slotlist.h"

SlotList::SlotList(QWidget *parent)
    : QListView(parent)
{
    setFlow(LeftToRight);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
}

void SlotList::updateGeometries()
{
    const QSize slot(width() / std::max(1, model() ? model()->rowCount() : 0), height());
    if (slot != gridSize()) // Setting it has the list laid out again, which leads back here.
        setGridSize(slot);
    QListView::updateGeometries();
}

QSize SlotDelegate::sizeHint(const QStyleOptionViewItem &option,
                             const QModelIndex & /*index*/) const
{
    return static_cast<const QListView *>(option.widget)->gridSize();
}

#include "moc_slotlist.cpp"
