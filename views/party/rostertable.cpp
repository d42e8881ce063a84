#include "views/party/rostertable.h"

#include "views/style/badges.h"
#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QHeaderView>
#include <QPainter>

namespace {

/// A cell as a chip. A picked one is filled and has a tick; one that has had a turn is struck out.
class CellDelegate : public QAbstractItemDelegate
{
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const bool isPicked = option.state.testFlag(QStyle::State_Selected);
        const bool isStruck = index.data(RosterModel::StruckRole).toBool();
        const QString text = index.data().toString();
        painter->save();
        paintChip(*painter, option, isPicked, !text.isEmpty());

        const QColor ink = option.palette.color(isPicked   ? QPalette::HighlightedText
                                                : isStruck ? Colors::muted
                                                           : QPalette::Text);
        const QRect room = option.rect.adjusted(Scale::of(10), 0, -Scale::of(24), 0);
        const int side = Scale::of(20);
        if (isPicked)
            Badges::paintGlyph(
                *painter, QRectF(room.right(), QRectF(room).center().y() - side / 2.0, side, side),
                Badges::Glyph::Tick, ink);
        QFont font = option.font;
        font.setStrikeOut(isStruck);
        painter->setFont(font);
        painter->setPen(ink);
        painter->drawText(room, Qt::AlignVCenter | Qt::AlignAbsolute,
                          option.fontMetrics.elidedText(text, Qt::ElideRight, room.width()));
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {option.fontMetrics.horizontalAdvance(index.data().toString()) + Scale::of(38), 0};
    }

private:
    static void paintChip(QPainter &painter, const QStyleOptionViewItem &option, bool isPicked,
                          bool isFilled)
    {
        const qreal gap = 2 * Scale::factor();
        const QRectF chip = QRectF(option.rect).adjusted(gap, gap, -gap, -gap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isPicked ? option.palette.highlight() : option.palette.alternateBase());
        if (isFilled)
            painter.drawRoundedRect(chip, Scale::of(6), Scale::of(6));
        if (!option.state.testFlag(QStyle::State_HasFocus))
            return;
        const qreal out = 0.65 * gap;
        painter.setPen(QPen(option.palette.text(), 1.5 * Scale::factor()));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(chip.adjusted(-out, -out, out, out), Scale::of(7), Scale::of(7));
    }
};

/// The filled cells among a row's first. Measuring those of a whole sheet would take seconds.
QModelIndexList firstCellsOf(const QAbstractItemModel &model, int row)
{
    constexpr int measured = 40;
    QModelIndexList cells;
    for (int column = 0; column < std::min(measured, model.columnCount()); ++column) {
        if (model.index(row, column).data().isValid())
            cells.append(model.index(row, column));
    }
    return cells;
}

} // namespace

RosterTable::RosterTable(QWidget *parent)
    : QTableView(parent)
{
    setItemDelegate(new CellDelegate(this));
    setSelectionMode(MultiSelection);
    setEditTriggers(NoEditTriggers);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setSizeAdjustPolicy(AdjustToContents);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + Scale::of(6));
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setDefaultAlignment(Qt::AlignCenter);
        header->setHighlightSections(false);
        header->viewport()->setCursor(Qt::PointingHandCursor);
        // Qt's own answer is to select every cell of the line, headings and figures too.
        disconnect(header, &QHeaderView::sectionPressed, this, nullptr);
        disconnect(header, &QHeaderView::sectionEntered, this, nullptr);
    }
}

void RosterTable::setPicks(RosterPicks &picks)
{
    setModel(picks.model());
    setSelectionModel(&picks);
    connect(model(), &QAbstractItemModel::modelReset, this, &RosterTable::fitColumns);
    for (const QHeaderView *header : {horizontalHeader(), verticalHeader()})
        connect(header, &QHeaderView::sectionClicked, &picks,
                [&picks, header](int section) { picks.pickLine(header->orientation(), section); });
}

void RosterTable::initViewItemOption(QStyleOptionViewItem *option) const
{
    QTableView::initViewItemOption(option);
    option->showDecorationSelected = false; // The delegate paints a pick, with round corners.
}

/// So that as many of the picks as can be are in view.
void RosterTable::showEvent(QShowEvent *event)
{
    QTableView::showEvent(event);
    scrollTo(currentIndex(), PositionAtTop);
}

void RosterTable::fitColumns()
{
    constexpr int measuredRows = 60;
    clearSpans();
    horizontalHeader()->setDefaultSectionSize(Scale::of(100));
    QMap<int, int> widths;
    QModelIndexList titles;
    for (int row = 0; row < std::min(measuredRows, model()->rowCount()); ++row) {
        const QModelIndexList cells = firstCellsOf(*model(), row);
        if (cells.size() == 1)
            titles += cells;
        for (const QModelIndex &cell : cells.size() == 1 ? QModelIndexList() : cells)
            widths[cell.column()] = std::max(widths[cell.column()], sizeHintForIndex(cell).width());
    }
    for (const int column : widths.keys())
        setColumnWidth(column, std::min(widths[column], Scale::of(260)));
    for (const QModelIndex &title : std::as_const(titles))
        fitTitle(title);
}

/// A cell that is alone in its row runs on over the empty ones, and does not widen its own column.
void RosterTable::fitTitle(const QModelIndex &title)
{
    int last = title.column();
    int lacking = std::min(sizeHintForIndex(title).width(), Scale::of(600)) - columnWidth(last);
    while (lacking > 0 && last + 1 < model()->columnCount())
        lacking -= columnWidth(++last);
    if (last > title.column())
        setSpan(title.row(), title.column(), 1, last - title.column() + 1);
    setColumnWidth(last, columnWidth(last) + std::max(lacking, 0));
}

#include "moc_rostertable.cpp"
