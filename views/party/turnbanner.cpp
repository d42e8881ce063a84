#include "views/party/turnbanner.h"

#include "model/text/texts.h"
#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QEvent>
#include <QPainter>

#include <utility>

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
    if (std::exchange(m_line, lineFor(game)) != lineFor(game))
        fitNames();
    update();
}

bool TurnBanner::event(QEvent *event)
{
    const bool handled = QLabel::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)
        fitNames();
    return handled;
}

/// Only names are shortened, so that the words around them stay. Measuring emoji is slow.
void TurnBanner::fitNames()
{
    if (m_game.seats.isEmpty())
        return;
    Snapshot shortened = m_game;
    QString &current = shortened.seats[m_game.currentSeat()].name;
    QString &next = shortened.seats[m_game.nextSeat()].name;
    const QString currentInFull = std::exchange(current, {});
    const QString nextInFull = std::exchange(next, {});
    const QFontMetrics metrics = fontMetrics();
    const int room = width() - Scale::of(40) - metrics.horizontalAdvance(lineFor(shortened));
    if (m_game.status == GameStatus::Fallen)
        next =
            metrics.elidedText(nextInFull, Qt::ElideRight,
                               std::max(room / 2, room - metrics.horizontalAdvance(currentInFull)));
    current =
        metrics.elidedText(currentInFull, Qt::ElideRight, room - metrics.horizontalAdvance(next));
    setText(lineFor(shortened));
}

void TurnBanner::paintEvent(QPaintEvent * /*event*/)
{
    const bool hasOwner = m_game.status == GameStatus::Walking || m_game.status == GameStatus::Won;
    const int rim = Scale::of(3);
    QRectF pill(0, 0, fontMetrics().horizontalAdvance(text()) + Scale::of(36), height() - rim);
    pill.moveCenter(QRectF(rect()).center());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // A seat's colour can be the sky's, so the letters have it and the ground does not.
    painter.setPen(QPen(Colors::isDark(palette()) ? Colors::mark : Colors::ink, rim));
    painter.setBrush(hasOwner ? Colors::ink : Colors::brokenTile);
    painter.drawRoundedRect(pill, Scale::of(12), Scale::of(12));
    painter.setPen(hasOwner && !m_game.seats.isEmpty() ? Colors::ofSeat(m_game.currentSeat())
                                                       : Colors::mark);
    painter.drawText(rect(), Qt::AlignCenter, text());
}

#include "moc_turnbanner.cpp"
