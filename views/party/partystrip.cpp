#include "views/party/partystrip.h"

#include "views/style/badges.h"
#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace {

/// A name, and its wins if it has any. The name is elided if need be; the tool tip has it whole.
class SeatDelegate : public SlotDelegate
{
public:
    using SlotDelegate::SlotDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        using enum SeatModel::Turn;
        const auto turn = index.data(SeatModel::TurnRole).value<SeatModel::Turn>();
        const QBrush color = Colors::ofSeat(index.row());
        QRectF tile =
            QRectF(option.rect).adjusted(Scale::of(3), Scale::of(2), -Scale::of(3), -Scale::of(6));
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(
            QPen(turn == Leading ? Colors::mark : color, Scale::of(turn == Waiting ? 1 : 3)));
        painter->setBrush(turn == Leading ? color : Colors::ink);
        painter->drawRoundedRect(tile, Scale::of(8), Scale::of(8));

        if (const QString wins = index.data(SeatModel::WinsRole).toString(); !wins.isEmpty()) {
            const qreal height = tile.height() * 0.32;
            Badges::paintText(*painter, {tile.center().x(), tile.bottom() - 0.8 * height},
                              height * 0.85, wins, turn == Leading ? Colors::ink : Colors::gold);
            tile.setBottom(tile.bottom() - 1.2 * height);
        }
        painter->setPen(turn == Leading ? Colors::ink : Colors::mark);
        painter->drawText(tile, Qt::AlignCenter | Qt::TextDontClip,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight,
                                                        qRound(tile.width()) - Scale::of(6)));
    }
};

} // namespace

PartyStrip::PartyStrip(QWidget *parent)
    : SlotList(parent)
    , m_seats(new SeatModel(this))
{
    setProperty("textStyle", u"name"_s);
    setModel(m_seats);
    setItemDelegate(new SeatDelegate(this));
    setFocusPolicy(Qt::NoFocus);
    setSelectionMode(NoSelection);
}

void PartyStrip::present(const Snapshot &game)
{
    m_seats->setGame(game);
}

QSize PartyStrip::sizeHint() const
{
    return {0, Scale::of(46)};
}

#include "moc_partystrip.cpp"
