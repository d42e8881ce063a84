// Members of live classes that only programs written against earlier releases call.

#include "model/items/historymodel.h"
#include "model/text/input.h"
#include "model/text/sharetext.h"
#include "model/text/texts.h"

#include <QRegularExpression>

#include <limits>

using namespace Qt::StringLiterals;

namespace {

int fallCount(const Game &game)
{
    return game.attemptCount() - (game.attempts().last().fall ? 0 : 1);
}

} // namespace

BRIDGE_BEGIN_KEPT

std::optional<QDate> Match::dayOfBridge() const
{
    return dayAsOf(dateInKorea(startedAt));
}

int Party::nextSeat(const Game &game) const
{
    return seatOfAttempt(game.attemptCount());
}

std::optional<int> Party::seatThatFellLast(const Game &game) const
{
    if (fallCount(game) == 0)
        return std::nullopt;
    return seatOfAttempt(fallCount(game) - 1);
}

int Party::falls(const Game &game, int seat) const
{
    return fallCount(game) / size() + (seat < fallCount(game) % size() ? 1 : 0);
}

double LengthRecord::perfectShare() const
{
    return static_cast<double>(perfectGames) / games;
}

double LengthRecord::expectedAttempts() const
{
    return 1 + length / 2.0;
}

std::optional<int> Records::longestPerfect() const
{
    std::optional<int> longest;
    for (const LengthRecord &record : byLength) {
        if (record.perfectGames > 0)
            longest = record.length;
    }
    return longest;
}

QStringList Input::names(const QString &text)
{
    static const QRegularExpression separator(uR"([\v\t,，、])"_s);
    QStringList found;
    for (QString name : text.split(separator)) {
        name = name.remove(QChar::ByteOrderMark).trimmed();
        if (name.size() >= 2 && name.startsWith(u'"') && name.endsWith(u'"')) // From a spreadsheet.
            name = name.sliced(1, name.size() - 2).trimmed();
        if (!cleaned(name).isEmpty())
            found.append(name);
    }
    return found;
}

QString shareText(const Match &match, QDate today)
{
    return shareText(match, today, {});
}

QString shareText(const Match &match)
{
    return shareText(match, dateInKorea(match.playedAt));
}

QString Texts::luckAndSlips(const Game &game)
{
    return luckAndSlips(Snapshot{.id = {}, .score = game.score()});
}

QString Texts::luckAndSlips(const Snapshot &game)
{
    return facts({falls(game.score), game.earnsMedal() ? tr("Perfect memory") : QString()});
}

QString Texts::daily(QDate day)
{
    return tr("Bridge of the day %1").arg(day.toString(Qt::ISODate));
}

HistoryModel::HistoryModel(PageSource source, QObject *parent)
    : QAbstractListModel(parent)
    , m_source(std::move(source))
{
    connect(this, &HistoryModel::pageWanted, this,
            [this](qint64 before) { appendEntries(before, m_source(before, pageSize)); });
}

void HistoryModel::reload()
{
    setEntries(m_source(std::numeric_limits<qint64>::max(), pageSize), pageSize);
}

BRIDGE_END_KEPT
