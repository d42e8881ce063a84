#include "views/widgets/rankingtable.h"

#include "model/items/rankingmodel.h"
#include "views/style/badges.h"
#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QHeaderView>
#include <QPainter>

namespace {

int rankingRowHeight(const QFontMetrics &metrics)
{
    return metrics.height() * 5 / 4 - Scale::of(3);
}

class RankingDelegate : public QAbstractItemDelegate
{
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const QRectF cell = option.rect;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (index.data(RankingModel::HighlightRole).toBool())
            painter->fillRect(option.rect,
                              Colors::withAlpha(option.palette.color(QPalette::Highlight), 36));
        if (option.state.testFlag(QStyle::State_HasFocus)
            || option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(QPen(option.palette.highlight(), Scale::of(1.5)));
            painter->drawRoundedRect(cell.adjusted(1, 1, -1, -1), Scale::of(5), Scale::of(5));
        }
        if (index.data(RankingModel::MedalRole).toBool()) {
            QRectF medal(QPointF(), QSizeF(1, 1) * (option.fontMetrics.height() - 2));
            medal.moveCenter(cell.center());
            Badges::paintMedal(*painter, medal);
        } else {
            const QRect room = option.rect.adjusted(Scale::of(4), 0, -Scale::of(4), 0);
            painter->setPen(option.palette.color(QPalette::Text));
            painter->drawText(room, index.data(Qt::TextAlignmentRole).toInt() | Qt::AlignAbsolute,
                              option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight,
                                                            room.width()));
        }
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const bool isDay = index.data(RankingModel::DayRole).isValid();
        const int width =
            option.fontMetrics.horizontalAdvance(index.data().toString()) + Scale::of(16);
        return {std::max(width, isDay ? Scale::of(62) : 0), rankingRowHeight(option.fontMetrics)};
    }
};

} // namespace

RankingTable::RankingTable(QWidget *parent)
    : PlainTable(parent)
{
    setItemDelegate(new RankingDelegate(this));
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

void RankingTable::setRowsInSight(int rows)
{
    m_rowsInSight = rows;
    updateGeometry();
}

void RankingTable::reset()
{
    PlainTable::reset();
    if (horizontalHeader()->count() > RankingModel::Name)
        horizontalHeader()->setSectionResizeMode(RankingModel::Name, QHeaderView::Stretch);
}

/// A few rows spread out in a tall table, and many close up before they scroll.
void RankingTable::updateGeometries()
{
    const int least = rankingRowHeight(fontMetrics());
    const int room = height() - horizontalHeader()->sizeHint().height();
    const int rowHeight =
        std::clamp(room / std::max(1, verticalHeader()->count()), least, least * 7 / 4);
    verticalHeader()->setDefaultSectionSize(rowHeight);
    PlainTable::updateGeometries();
}

QSize RankingTable::sizeHint() const
{
    const int rows = model() ? std::min(model()->rowCount(), m_rowsInSight) : 0;
    return {0, horizontalHeader()->sizeHint().height() + rows * rankingRowHeight(fontMetrics())};
}
