#include "views/widgets/plaintable.h"

#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QHeaderView>
#include <QPainter>

namespace {

/// A header of muted text alone, elided to fit.
class PlainHeader : public QHeaderView
{
public:
    PlainHeader(Qt::Orientation orientation, QWidget *parent)
        : QHeaderView(orientation, parent)
    {
        setMinimumSectionSize(1);
        setSectionResizeMode(Stretch);
        viewport()->setAutoFillBackground(false);
    }

protected:
    QSize sectionSizeFromContents(int section) const override
    {
        return {fontMetrics().horizontalAdvance(textOf(section)) + fontMetrics().height() * 2 / 3,
                fontMetrics().height()};
    }

    void paintSection(QPainter *painter, const QRect &rect, int section) const override
    {
        const QVariant alignment =
            model()->headerData(section, orientation(), Qt::TextAlignmentRole);
        const QRect room = rect.adjusted(Scale::of(4), 0, -Scale::of(4), 0);
        painter->setFont(font());
        painter->setPen(palette().color(Colors::muted));
        painter->drawText(
            room, (alignment.isValid() ? alignment.toInt() : Qt::AlignCenter) | Qt::TextDontClip,
            fontMetrics().elidedText(textOf(section), Qt::ElideRight, rect.width() - 2));
    }

private:
    QString textOf(int section) const
    {
        return model()->headerData(section, orientation()).toString();
    }
};

} // namespace

PlainTable::PlainTable(QWidget *parent)
    : QTableView(parent)
{
    setHorizontalHeader(new PlainHeader(Qt::Horizontal, this));
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setCornerButtonEnabled(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
}

void PlainTable::initViewItemOption(QStyleOptionViewItem *option) const
{
    QTableView::initViewItemOption(option);
    // The delegates paint the selection, with round corners.
    option->showDecorationSelected = false;
}

#include "moc_plaintable.cpp"
