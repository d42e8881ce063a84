#include "model/store/archive.h"

#include "model/store/tables/friendtable.h"
#include "model/store/tables/gametable.h"
#include "model/store/tables/recordtable.h"

#include <algorithm>

namespace {

template <typename Value>
Value valueOrEmpty(const Answer<Value> &answer)
{
    const auto *value = std::get_if<Value>(&answer);
    return value ? *value : Value();
}

/// A lock passes, so the answer is "busy". Other trouble may last, and must not stop play.
template <typename Value>
bool isBusy(const Answer<Value> &answer)
{
    return refusalOf(answer) == Error::RecordsBusy;
}

} // namespace

Answer<Match> Archive::take(QUuid id)
{
    if (const auto waiting = std::ranges::find(m_unsaved, id, &Match::id);
        waiting != m_unsaved.end())
        return *waiting;
    const auto load = [id](Connection &connection) { return GameTable::load(connection, id); };
    auto stored = read(load);
    if (const auto match = valueOrEmpty(stored); match && !m_claims.take(*match))
        return Error::OpenElsewhere;
    if (m_file.hasChanged()) // Until the claim was ours, another window could still move.
        stored = read(load);
    const std::optional<Match> match = valueOrEmpty(stored);
    return match ? Answer<Match>(*match) : refusalOf(stored).value_or(Error::Unreadable);
}

Answer<std::optional<Match>> Archive::takeGameToResume()
{
    const auto stored = read(GameTable::lastPlayed);
    if (isBusy(stored))
        return Error::RecordsBusy;
    // A party's result is where its series goes on from.
    const std::optional<Match> last = valueOrEmpty(stored);
    if (!last || !last->isBegun() || (last->game.isOver() && !last->party) || refuseSpoiler(*last))
        return std::nullopt;
    const Answer<Match> taken = take(last->id);
    return refusalOf(taken) ? std::nullopt : std::optional(std::get<Match>(taken));
}

Answer<Match> Archive::takeBridge(Match fresh, IfFinished ifFinished)
{
    const BridgeCode code = fresh.code.value();
    const bool isFree = m_claims.take(fresh); // First, so that no other window starts it meanwhile.
    const auto stored = readFirstPlay(code);
    if (isBusy(stored))
        return Error::RecordsBusy;
    const std::optional<Match> first = valueOrEmpty(stored);
    if (first && (!first->game.isOver() || ifFinished == IfFinished::Show))
        return take(first->id);
    if (!isFree)
        return Error::OpenElsewhere;
    fresh.isReplay = first || valueOrEmpty(read([code](Connection &connection) {
                         return GameTable::wasWalked(connection, code);
                     }));
    return fresh;
}

Refusal Archive::refuseSpoiler(const Match &match)
{
    if (!match.isReplay || !match.code)
        return {};
    const auto stored = readFirstPlay(*match.code);
    if (isBusy(stored))
        return Error::RecordsBusy;
    const std::optional<Match> first = valueOrEmpty(stored);
    if (first && first->id != match.id && !first->isReplay && !first->game.isOver())
        return Error::FirstPlayUnfinished;
    return {};
}

Answer<Standing> Archive::readStanding(const QDateTime &now)
{
    const auto stored =
        read([&](Connection &connection) { return RecordTable::standing(connection, now); });
    if (isBusy(stored))
        return Error::RecordsBusy;
    Standing standing = valueOrEmpty(stored);
    standing.now = now;
    for (const Match &match : std::as_const(m_unsaved))
        standing.enter(match);
    return standing;
}

Answer<std::optional<Match>> Archive::readFirstPlay(BridgeCode code)
{
    auto answer =
        read([code](Connection &connection) { return GameTable::firstSoloPlay(connection, code); });
    const std::optional<Match> stored = valueOrEmpty(answer);
    const auto waiting = std::ranges::find_if(m_unsaved, [&](const Match &match) {
        return stored ? match.id == stored->id : match.code == code && !match.party;
    });
    return waiting != m_unsaved.end() ? std::optional(*waiting) : answer;
}

Answer<QList<FriendResult>> Archive::readOwnResults(const QList<BridgeCode> &codes)
{
    QList<FriendResult> results;
    for (const BridgeCode code : codes) {
        const auto stored = readFirstPlay(code);
        if (const Refusal refusal = refusalOf(stored))
            return *refusal;
        if (const auto first = valueOrEmpty(stored);
            first && first->game.isOver() && !first->isReplay)
            results.append(FriendResult::of(code, first->game.score(), first->game.memoryRate()));
    }
    return results;
}

Answer<Records> Archive::readRecords()
{
    return read(RecordTable::read);
}

Answer<QList<HistoryEntry>> Archive::readHistory(const HistoryPage &page)
{
    return read([&](Connection &connection) { return GameTable::history(connection, page); });
}

Answer<QList<FriendResult>> Archive::readFriends(const QList<BridgeCode> &codes)
{
    return read([&](Connection &connection) { return FriendTable::resultsOn(connection, codes); });
}

std::optional<Match> Archive::lastPlayed()
{
    return valueOrEmpty(read(GameTable::lastPlayed));
}

std::optional<Match> Archive::firstSoloPlay(BridgeCode code)
{
    return valueOrEmpty(readFirstPlay(code));
}

QList<HistoryEntry> Archive::history(qint64 before, int count)
{
    return historyOf(HistoryFilter::All, before, count);
}

QList<HistoryEntry> Archive::historyOf(HistoryFilter filter, qint64 before, int count)
{
    return valueOrEmpty(
        readHistory({filter, dateInKorea(QDateTime::currentDateTimeUtc()), before, count}));
}

Standing Archive::standing(const QDateTime &now)
{
    Standing standing = valueOrEmpty(readStanding(now));
    standing.now = now;
    for (const Match &match : std::as_const(m_unsaved))
        standing.enter(match);
    return standing;
}

std::optional<int> Archive::longestBeaten(QUuid id)
{
    return valueOrEmpty(
        read([id](Connection &connection) { return RecordTable::longestBeaten(connection, id); }));
}

std::optional<Records> Archive::records()
{
    const Answer<Records> answer = read([](Connection &connection) {
        Records records = RecordTable::read(connection);
        records.recentSlips = RecordTable::recentSlips(connection);
        return records;
    });
    return refusalOf(answer) ? std::nullopt : std::optional(std::get<Records>(answer));
}
