#include "model/store/archive.h"

#include "model/store/tables/gametable.h"
#include "model/store/tables/recordtable.h"

#include <algorithm>

Refusal Archive::runRead(const GameFile::Work &work)
{
    const StoreTrouble failure = m_file.query(work);
    if (failure && !m_nextTry.isActive())
        scheduleRetry();
    return refusalFor(failure, Errors::Unreadable);
}

Answer<Match> Archive::take(QUuid id)
{
    if (const auto waiting = std::ranges::find(m_unsaved, id, &Match::id);
        waiting != m_unsaved.end())
        return *waiting;
    Answer<std::optional<Match>> stored = read(GameTable::load, id);
    if (const auto match = valueOr(stored); match && !m_claims.take(*match))
        return Errors::OpenElsewhere;
    if (m_file.hasChanged()) // Until the claim was ours, another window could still move.
        stored = read(GameTable::load, id);
    if (const auto match = valueOr(stored))
        return *match;
    return refusalOf(stored).value_or(Errors::Unreadable);
}

Answer<Match> Archive::takeGameToResume()
{
    const Answer<std::optional<Match>> found = emptyUnlessBusy(readLastPlayed());
    if (const Refusal busy = refusalOf(found))
        return *busy;
    const std::optional<Match> last = valueOr(found);
    // A finished party is resumed too, because its next round starts from its result.
    if (!last || !last->isBegun() || (last->game.isOver() && !last->party) || refuseSpoiler(*last))
        return Errors::NoGame;
    const Answer<Match> taken = take(last->id);
    return refusalOf(taken) ? Errors::NoGame : taken;
}

Answer<Match> Archive::takeBridge(Match fresh, IfFinished ifFinished)
{
    const bool isFree = m_claims.take(fresh); // First, so that no other window starts it meanwhile.
    const Answer<std::optional<Match>> found = readFirstPlay(fresh.code.value());
    if (const Refusal busy = refusalOf(found))
        return *busy;
    const std::optional<Match> first = valueOr(found);
    if (first && (!first->game.isOver() || ifFinished == IfFinished::Show))
        return take(first->id);
    if (!isFree)
        return Errors::OpenElsewhere;
    fresh.isPractice = first || valueOr(read(GameTable::wasWalked, *fresh.code));
    return fresh;
}

Refusal Archive::refuseSpoiler(const Match &match)
{
    if (!match.isPractice || !match.code)
        return {};
    const Answer<std::optional<Match>> found = readFirstPlay(*match.code);
    const std::optional<Match> first = valueOr(found);
    if (first && first->id != match.id && first->counts() && !first->game.isOver())
        return Errors::FirstPlayUnfinished;
    return refusalOf(found);
}

Answer<std::optional<Match>> Archive::readLastPlayed()
{
    return read(GameTable::lastPlayed);
}

Answer<std::optional<Match>> Archive::readUnfinished()
{
    const std::optional<Match> last =
        m_unsaved.isEmpty() ? valueOr(readLastPlayed()) : m_unsaved.last();
    return last && last->isBegun() && !last->game.isOver() ? last : std::nullopt;
}

Answer<std::optional<Match>> Archive::readFirstPlay(BridgeCode code)
{
    const auto found = emptyUnlessBusy(read(GameTable::firstSoloPlay, code));
    const std::optional<Match> first = orUnsaved(code, valueOr(found));
    return first ? first : found;
}

/// The first play of a bridge as it is in memory, if the file is behind.
std::optional<Match> Archive::orUnsaved(BridgeCode code, const std::optional<Match> &stored) const
{
    const auto waiting = std::ranges::find_if(m_unsaved, [&](const Match &match) {
        return stored ? match.id == stored->id : match.code == code && !match.party;
    });
    return waiting != m_unsaved.end() ? *waiting : stored;
}

Answer<Achievements> Archive::readAchievements(const QDateTime &now)
{
    Answer<Achievements> found = emptyUnlessBusy(read(RecordTable::achievements, now));
    if (auto *achievements = std::get_if<Achievements>(&found)) {
        achievements->now = now;
        for (const Match &match : std::as_const(m_unsaved))
            achievements->enter(match);
    }
    return found;
}

Archive::PartyRounds Archive::readPartyRounds(const QDateTime &since)
{
    const Answer<QList<Match>> stored = read(GameTable::partyRounds, since);
    QList<Match> rounds = valueOr(stored);
    for (const Match &waiting : std::as_const(m_unsaved)) {
        rounds.removeIf([&](const Match &round) { return round.id == waiting.id; });
        if (waiting.party)
            rounds.append(waiting);
    }
    return {rounds, refusalOf(stored)};
}

Answer<Archive::StatisticsAndHistory> Archive::readRecords(const HistoryPage &page)
{
    return read([&](Connection &connection) {
        return StatisticsAndHistory{RecordTable::read(connection),
                                    GameTable::history(connection, page)};
    });
}
