#include "views/widgets/plaintable.h"

#include "views/style/colors.h"

#include <QHeaderView>
#include <QPainter>

namespace {

/// Quiet words, elided to fit, and nothing else.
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
        return {fontMetrics().horizontalAdvance(textOf(section)) + fontMetrics().height() / 2,
                fontMetrics().height()};
    }

    void paintSection(QPainter *painter, const QRect &rect, int section) const override
    {
        const Qt::Alignment across =
            orientation() == Qt::Horizontal ? Qt::AlignHCenter : Qt::AlignLeft;
        painter->setFont(font());
        painter->setPen(palette().color(Colors::muted));
        painter->drawText(
            rect, static_cast<int>(across | Qt::AlignVCenter) | Qt::TextDontClip,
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
    setVerticalHeader(new PlainHeader(Qt::Vertical, this));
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
