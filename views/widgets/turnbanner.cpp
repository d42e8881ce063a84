#include "views/widgets/turnbanner.h"

#include "model/texts.h"
#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QEvent>
#include <QPainter>

using namespace Qt::StringLiterals;

TurnBanner::TurnBanner(QWidget *parent)
    : QLabel(parent)
{
    setProperty("textStyle", u"banner"_s);
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QString TurnBanner::lineFor(const Snapshot &game)
{
    if (game.seats.isEmpty())
        return {};
    const QString &current = game.seats.at(game.currentSeat()).name;
    switch (game.status) {
    case GameStatus::Walking:
        return tr("%1's turn!").arg(Texts::player(current));
    case GameStatus::Fallen: // One call to arg(), or a name such as "%2" would be filled in too.
        return tr("%1 fell! Next: %2")
            .arg(Texts::player(current), Texts::player(game.seats.at(game.nextSeat()).name));
    case GameStatus::Won:
        return Texts::winner(current);
    case GameStatus::GaveUp:
        return tr("No winner");
    }
    Q_UNREACHABLE();
}

void TurnBanner::present(const Snapshot &game)
{
    m_game = game;
    fitNames();
}

bool TurnBanner::event(QEvent *event)
{
    const bool handled = QLabel::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)
        fitNames();
    return handled;
}

/// Only names are shortened, so that the words around them stay.
void TurnBanner::fitNames()
{
    const int room = width() - Scale::of(40);
    QString line = lineFor(m_game);
    for (int each = room; each > 0 && fontMetrics().horizontalAdvance(line) > room;
         each -= Scale::of(16)) {
        Snapshot shortened = m_game;
        for (const int seat : {m_game.currentSeat(), m_game.nextSeat()})
            shortened.seats[seat].name =
                fontMetrics().elidedText(m_game.seats[seat].name, Qt::ElideRight, each);
        line = lineFor(shortened);
    }
    setText(line);
    update();
}

void TurnBanner::paintEvent(QPaintEvent * /*event*/)
{
    const bool hasOwner = m_game.status == GameStatus::Walking || m_game.status == GameStatus::Won;
    QRectF pill(0, 0, fontMetrics().horizontalAdvance(text()) + Scale::of(36), height());
    pill.moveCenter(QRectF(rect()).center());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hasOwner && !m_game.seats.isEmpty() ? Colors::ofSeat(m_game.currentSeat())
                                                         : Colors::brokenTile);
    painter.drawRoundedRect(pill, Scale::of(12), Scale::of(12));
    painter.setPen(hasOwner ? Colors::ink : Colors::mark);
    painter.drawText(rect(), Qt::AlignCenter, text());
}
