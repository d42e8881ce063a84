#include "views/party/rostertable.h"

#include "views/input/keyevents.h"
#include "views/style/badges.h"
#include "views/style/colors.h"
#include "views/style/scale.h"
#include "views/widgets/announcer.h"

#include <QHeaderView>
#include <QPainter>

namespace {

/// A cell as a chip. A picked one is filled and has a tick; one that has had a seat is struck out.
class CellDelegate : public QAbstractItemDelegate
{
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const bool isPicked = index.data(Qt::CheckStateRole) == Qt::Checked;
        const bool hadSeat = index.data(RosterModel::SeatedRole).toBool() && !isPicked;
        const QString text = index.data().toString();
        painter->save();
        paintChip(*painter, option, isPicked, !text.isEmpty());

        const QColor ink = option.palette.color(isPicked  ? QPalette::HighlightedText
                                                : hadSeat ? Colors::muted
                                                          : QPalette::Text);
        const QRect room = option.rect.adjusted(Scale::of(10), 0, -Scale::of(24), 0);
        const int side = Scale::of(20);
        if (isPicked)
            Badges::paintGlyph(
                *painter, QRectF(room.right(), QRectF(room).center().y() - side / 2.0, side, side),
                Badges::Glyph::Tick, ink);
        QFont font = option.font;
        font.setStrikeOut(hadSeat);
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
        const qreal gap = 2.5 * Scale::factor();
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

} // namespace

RosterTable::RosterTable(QWidget *parent)
    : QTableView(parent)
{
    setItemDelegate(new CellDelegate(this));
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + Scale::of(12));
    verticalHeader()->setDefaultAlignment(Qt::AlignCenter);
    horizontalHeader()->setDefaultSectionSize(Scale::of(110));
    horizontalHeader()->setResizeContentsPrecision(60);
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->viewport()->setCursor(Qt::PointingHandCursor);
        header->setHighlightSections(false);
    }
    connect(this, &QTableView::clicked, this, &RosterTable::toggle);
}

void RosterTable::setRoster(RosterModel &roster)
{
    m_roster = &roster;
    setModel(&roster);
    connect(&roster, &RosterModel::modelReset, this, &RosterTable::fitColumns);
    for (const QHeaderView *header : {horizontalHeader(), verticalHeader()})
        connect(header, &QHeaderView::sectionClicked, &roster, [&roster, header](int section) {
            roster.pickLine(header->orientation(), section);
        });
}

/// Only the first columns, since measuring those of a whole sheet would take seconds.
void RosterTable::fitColumns()
{
    constexpr int measured = 40;
    for (int column = 0; column < std::min(measured, m_roster->columnCount()); ++column)
        setColumnWidth(column,
                       std::clamp(sizeHintForColumn(column), Scale::of(56), Scale::of(240)));
}

void RosterTable::goToFirstPick()
{
    const QModelIndex first = m_roster->firstPick();
    setCurrentIndex(first.isValid() ? first : m_roster->index(0, 0));
    // Queued, because the dialog may not have its size yet.
    QMetaObject::invokeMethod(
        this, [this] { scrollTo(currentIndex(), PositionAtCenter); }, Qt::QueuedConnection);
}

void RosterTable::toggle(const QModelIndex &index)
{
    const QVariant before = index.data(Qt::CheckStateRole);
    m_roster->toggle(index);
    if (index.data(Qt::CheckStateRole) != before)
        announce(*this, index.data(Qt::AccessibleTextRole).toString());
}

void RosterTable::keyPressEvent(QKeyEvent *event)
{
    if (isEnterKey(*event))
        event->ignore(); // For the dialog.
    else if (event->key() != Qt::Key_Space)
        QTableView::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        toggle(currentIndex());
}

#include "moc_rostertable.cpp"
