#include "views/widgets/partystrip.h"

#include "views/style/colors.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace {

/// A name over a caption. The name is elided if need be; the tool tip has it whole.
class SeatDelegate : public QAbstractItemDelegate
{
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        using enum SeatModel::Turn;
        const auto turn = index.data(SeatModel::TurnRole).value<SeatModel::Turn>();
        const QPalette &palette = option.palette;
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(turn == Waiting ? QPen(palette.brush(Colors::border), 1)
                                        : QPen(palette.highlight(), 2));
        painter->setBrush(turn == Leading ? palette.highlight() : palette.base());
        painter->drawRoundedRect(option.rect.adjusted(3, 1, -3, -1), 8, 8);

        const QRect room = option.rect.adjusted(10, 2, -10, -2);
        painter->setPen(
            palette.color(turn == Leading ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(
            room, Qt::AlignHCenter | Qt::AlignTop,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, room.width()));
        painter->setPen(palette.color(turn == Leading ? QPalette::HighlightedText : Colors::muted));
        painter->drawText(room, Qt::AlignHCenter | Qt::AlignBottom,
                          index.data(SeatModel::CaptionRole).toString());
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return static_cast<const QListView *>(option.widget)->gridSize();
    }
};

} // namespace

PartyStrip::PartyStrip(QWidget *parent)
    : QListView(parent)
    , m_seats(new SeatModel(this))
{
    setProperty("textStyle", u"small"_s);
    setModel(m_seats);
    setItemDelegate(new SeatDelegate(this));
    setFlow(LeftToRight);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
}

void PartyStrip::present(const Snapshot &game)
{
    m_seats->setGame(game);
}

QSize PartyStrip::sizeHint() const
{
    return {0, 2 * fontMetrics().height() + 4};
}

void PartyStrip::updateGeometries()
{
    setGridSize({width() / std::max(1, m_seats->rowCount()), height()});
    QListView::updateGeometries();
}
