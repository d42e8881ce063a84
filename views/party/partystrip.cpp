#include "views/party/partystrip.h"

#include "views/style/badges.h"
#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace {

/// A name over its number and its score. The name is elided if need be; the tool tip has it whole.
class SeatDelegate : public QAbstractItemDelegate
{
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        using enum SeatModel::Turn;
        const auto turn = index.data(SeatModel::TurnRole).value<SeatModel::Turn>();
        const QBrush color = Colors::ofSeat(index.row());
        const QRectF tile =
            QRectF(option.rect).adjusted(Scale::of(3), Scale::of(2), -Scale::of(3), -Scale::of(2));
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(turn == Waiting
                            ? QPen(option.palette.brush(Colors::border), 1)
                            : QPen(turn == Next ? color : option.palette.text(), Scale::of(3)));
        painter->setBrush(turn == Leading ? color : option.palette.base());
        painter->drawRoundedRect(tile, Scale::of(8), Scale::of(8));

        const qreal line = tile.height() / 2 - Scale::of(2);
        const QRectF name(tile.left() + Scale::of(4), tile.top() + Scale::of(2),
                          tile.width() - Scale::of(8), line);
        const qreal side = line - Scale::of(1);
        const QString wins = index.data(SeatModel::WinsRole).toString();
        const qreal left =
            tile.center().x() - (side * 1.25 + option.fontMetrics.horizontalAdvance(wins)) / 2;
        Badges::paintSeat(*painter, {left, name.bottom(), side, side}, index.row());
        painter->setPen(turn == Leading ? Colors::ink : option.palette.color(QPalette::Text));
        painter->drawText(name, Qt::AlignCenter | Qt::TextDontClip,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight,
                                                        qRound(name.width())));
        painter->drawText(QRectF(left + side * 1.25, name.bottom(), tile.width(), side),
                          Qt::AlignVCenter | Qt::TextDontClip, wins);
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
    setProperty("textStyle", u"name"_s);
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
    return {0, Scale::of(54)};
}

void PartyStrip::updateGeometries()
{
    setGridSize({width() / std::max(1, m_seats->rowCount()), height()});
    QListView::updateGeometries();
}
