#include "views/widgets/partystrip.h"

#include "views/style/colors.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>

using namespace Qt::StringLiterals;

/// A name over a caption. The name is elided if need be; text() and the tool tip have it whole.
class SeatLabel : public QLabel
{
public:
    enum class Emphasis { None, Outlined, Filled };

    SeatLabel()
    {
        setProperty("textStyle", u"small"_s);
        setTextFormat(Qt::PlainText);
        setContentsMargins(8, 2, 8, 2);
        setMinimumWidth(84);
    }

    void present(const QString &name, const QString &caption, Emphasis emphasis)
    {
        m_emphasis = emphasis;
        setText(name + u'\n' + caption);
        setToolTip(u"<p style='white-space: pre'>%1</p>"_s.arg(name.toHtmlEscaped()));
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const bool filled = m_emphasis == Emphasis::Filled;
        const auto rim = m_emphasis == Emphasis::None ? Colors::border : QPalette::Highlight;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().brush(rim), m_emphasis == Emphasis::None ? 1 : 2));
        painter.setBrush(filled ? palette().highlight() : palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);

        const QRect room = contentsRect();
        const QString name = text().section(u'\n', 0, 0);
        painter.setPen(palette().color(filled ? QPalette::HighlightedText : QPalette::Text));
        painter.drawText(room, Qt::AlignHCenter | Qt::AlignTop,
                         fontMetrics().elidedText(name, Qt::ElideRight, room.width() + 1));
        painter.setPen(palette().color(filled ? QPalette::HighlightedText : Colors::muted));
        painter.drawText(room, Qt::AlignHCenter | Qt::AlignBottom, text().section(u'\n', 1));
    }

private:
    Emphasis m_emphasis = Emphasis::None;
};

namespace {

SeatLabel::Emphasis emphasis(const Party &party, const Game &game, int seat)
{
    using enum SeatLabel::Emphasis;
    if (game.isOver())
        return party.seatThatCrossed(game) == seat ? Filled : None;
    if (seat == party.currentSeat(game))
        return Filled;
    return seat == party.nextSeat(game) ? Outlined : None;
}

} // namespace

PartyStrip::PartyStrip(QWidget *parent)
    : QWidget(parent)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
}

void PartyStrip::present(const Party &party, const Game &game)
{
    while (m_seats.size() > party.size())
        delete m_seats.takeLast();
    while (m_seats.size() < party.size()) {
        m_seats.append(new SeatLabel);
        static_cast<QHBoxLayout *>(layout())->addWidget(m_seats.last(), 1);
    }
    for (int seat = 0; seat < party.size(); ++seat) {
        m_seats[seat]->present(party.names().at(seat), caption(party, game, seat),
                               emphasis(party, game, seat));
    }
}

QString PartyStrip::caption(const Party &party, const Game &game, int seat)
{
    if (game.isOver())
        return tr("Falls: %1").arg(party.falls(game, seat));
    if (seat == party.currentSeat(game))
        return game.status() == Game::Status::Fallen ? tr("Fell") : tr("Playing");
    return seat == party.nextSeat(game) ? tr("Next") : tr("Seat %1").arg(seat + 1);
}
