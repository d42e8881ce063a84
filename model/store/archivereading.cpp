#include "model/store/archive.h"

#include "model/store/tables/friendtable.h"
#include "model/store/tables/gametable.h"
#include "model/store/tables/recordtable.h"

#include <algorithm>

/// The result is empty if there is no file yet, or if the read fails; answer() tells those apart.
template <typename Query, typename... Arguments>
auto Archive::read(Query query, const Arguments &...arguments)
{
    std::invoke_result_t<Query, Connection &, Arguments...> result = {};
    const auto work = [&](Connection &connection) { result = query(connection, arguments...); };
    if (m_file.query(work) && !m_nextWrite.isActive())
        scheduleRetry();
    return result;
}

template <typename Value>
Answer<Value> Archive::answer(const Value &justRead) const
{
    const Refusal refusal = refusalFor(m_file.readFailure(), Error::Unreadable);
    return refusal ? Answer<Value>(*refusal) : justRead;
}

Answer<Match> Archive::take(QUuid id)
{
    if (const auto waiting = std::ranges::find(m_unsaved, id, &Match::id);
        waiting != m_unsaved.end())
        return *waiting;
    std::optional<Match> match = read(GameTable::load, id);
    if (match && !m_claims.take(*match))
        return Error::OpenElsewhere;
    if (m_file.hasChanged()) // Until the claim was ours, another window could still move.
        match = read(GameTable::load, id);
    if (!match)
        return wasBusy() ? Error::RecordsBusy : Error::Unreadable;
    return *match;
}

Answer<Match> Archive::takeGameToResume()
{
    const std::optional<Match> last = lastPlayed();
    if (wasBusy())
        return Error::RecordsBusy;
    // A party's result is where its series goes on from.
    if (!last || !last->isBegun() || (last->game.isOver() && !last->party) || refuseSpoiler(*last))
        return Error::NoGame;
    const Answer<Match> taken = take(last->id);
    return refusalOf(taken) ? Error::NoGame : taken;
}

Answer<Match> Archive::takeBridge(Match fresh, IfFinished ifFinished)
{
    const bool isFree = m_claims.take(fresh); // First, so that no other window starts it meanwhile.
    const std::optional<Match> first = firstSoloPlay(fresh.code.value());
    if (!first && wasBusy())
        return Error::RecordsBusy;
    if (first && (!first->game.isOver() || ifFinished == IfFinished::Show))
        return take(first->id);
    if (!isFree)
        return Error::OpenElsewhere;
    fresh.isReplay = first || read(GameTable::wasWalked, *fresh.code);
    return fresh;
}

Refusal Archive::refuseSpoiler(const Match &match)
{
    if (!match.isReplay || !match.code)
        return {};
    const std::optional<Match> first = firstSoloPlay(*match.code);
    if (!first && wasBusy())
        return Error::RecordsBusy;
    if (first && first->id != match.id && !first->isReplay && !first->game.isOver())
        return Error::FirstPlayUnfinished;
    return {};
}

Answer<Standing> Archive::readStanding(const QDateTime &now)
{
    const Standing found = standing(now);
    return wasBusy() ? Answer<Standing>(Error::RecordsBusy) : found;
}

Answer<QList<FriendResult>> Archive::readOwnResults(const QList<BridgeCode> &codes)
{
    QList<FriendResult> results;
    for (const BridgeCode code : codes) {
        const std::optional<Match> first = firstSoloPlay(code);
        if (m_file.readFailure())
            break;
        if (first && first->game.isOver() && !first->isReplay)
            results.append(FriendResult::of(code, first->game.score(), first->game.memoryRate()));
    }
    return answer(results);
}

Answer<Archive::RecordsAndHistory> Archive::readRecords(const HistoryPage &page)
{
    return answer(read([&](Connection &connection) {
        return RecordsAndHistory{RecordTable::read(connection),
                                 GameTable::history(connection, page)};
    }));
}

Answer<QList<FriendResult>> Archive::readFriends(const QList<BridgeCode> &codes)
{
    return answer(read(FriendTable::resultsOn, codes));
}

std::optional<Match> Archive::lastPlayed()
{
    return read(GameTable::lastPlayed);
}

std::optional<Match> Archive::firstSoloPlay(BridgeCode code)
{
    const std::optional<Match> stored = read(GameTable::firstSoloPlay, code);
    const auto waiting = std::ranges::find_if(m_unsaved, [&](const Match &match) {
        return stored ? match.id == stored->id : match.code == code && !match.party;
    });
    return waiting != m_unsaved.end() ? *waiting : stored;
}

Standing Archive::standing(const QDateTime &now)
{
    Standing standing = read(RecordTable::standing, now);
    standing.now = now;
    for (const Match &match : std::as_const(m_unsaved))
        standing.enter(match);
    return standing;
}

QList<HistoryEntry> Archive::history(qint64 before, int count)
{
    return historyOf(HistoryFilter::All, before, count);
}

QList<HistoryEntry> Archive::historyOf(HistoryFilter filter, qint64 before, int count)
{
    const QDate today = dateInKorea(QDateTime::currentDateTimeUtc());
    return read(GameTable::history, HistoryPage{filter, today, before, count});
}

std::optional<int> Archive::longestBeaten(QUuid id)
{
    return read(RecordTable::longestBeaten, id);
}

std::optional<Records> Archive::records()
{
    const Records records = read(RecordTable::readWithRecentSlips);
    return m_file.readFailure() ? std::nullopt : std::optional(records);
}
