// Members of live classes that only programs written against earlier releases call.

#include "model/store/archive.h"
#include "model/store/tables/friendtable.h"
#include "model/store/tables/gamerow.h"
#include "model/store/tables/gametable.h"
#include "model/store/tables/recordtable.h"

using namespace Qt::StringLiterals;

BRIDGE_BEGIN_KEPT

namespace {

Records recordsWithRecentSlips(Connection &connection)
{
    const QString sql =
        u"SELECT slips FROM results WHERE slips >= 0 ORDER BY played_at DESC, game DESC LIMIT ?"_s;
    Records records = RecordTable::read(connection);
    for (const Connection::Row &row : connection.run(sql, {Records::recentGameCount}))
        records.recentSlips.prepend(row[0].toInt());
    return records;
}

std::optional<int> longestBeatenBy(Connection &connection, QUuid id)
{
    const Connection::Row row =
        connection
            .run(u"SELECT length, (SELECT max(length) FROM results WHERE won AND slips = 0 AND "
                 "(played_at, game) < (this.played_at, this.game)) FROM results this WHERE won AND "
                 "slips = 0 AND game = (SELECT number FROM games WHERE id = ?)"_s,
                 {GameRow::idOf(id)})
            .value(0);
    const int before = row.value(1).toInt();
    return row.value(0).toInt() > before ? std::optional(before) : std::nullopt;
}

/// As release 1.2 kept them: a name has its lower result on a bridge, and equal nameless ones count
/// once. Returns whether `kept` has changed.
bool keepAsRelease12(QList<FriendResult> &kept, FriendResult result)
{
    result.name = Party::plainName(result.name);
    const auto known = std::ranges::find_if(kept, [&](const FriendResult &other) {
        return result.name.isEmpty() ? other == result
                                     : other.code == result.code && other.name == result.name;
    });
    if (known == kept.end())
        kept.append(result);
    else if (result.isLowerThan(*known))
        *known = result;
    else
        return false;
    return true;
}

QList<FriendResult> friendsAsRelease12(Connection &connection, const QList<BridgeCode> &codes)
{
    QList<FriendResult> all;
    for (const BridgeCode code : codes) {
        QList<FriendResult> kept;
        for (const FriendResult &result : FriendTable::resultsOn(connection, {code}).pasted)
            keepAsRelease12(kept, result);
        all += kept;
    }
    return all;
}

} // namespace

void Archive::save(const Match &match)
{
    saveSoon(match);
    queue(match);
    flush();
}

void Archive::enterIfFirst(const Match &fresh)
{
    const Answer<std::optional<Match>> first = readFirstPlay(fresh.code.value());
    if (refusalOf(first) || valueOr(first) || !m_claims.take(fresh))
        return;
    m_file.commit([&](Connection &connection) {
        if (!GameTable::firstSoloPlay(connection, *fresh.code))
            GameTable::save(connection, fresh);
    });
}

Answer<Match> Archive::takeStored(const Match &stored)
{
    return take(stored.id);
}

std::optional<Match> Archive::lastPlayed()
{
    return valueOr(readLastPlayed());
}

std::optional<Match> Archive::firstSoloPlay(BridgeCode code)
{
    return valueOr(readFirstPlay(code));
}

Standing Archive::standing(const QDateTime &now)
{
    Standing found = valueOr(readStanding(now), Standing{now});
    for (const Match &match : std::as_const(m_unsaved))
        found.enter(match);
    return found;
}

QList<HistoryEntry> Archive::history(qint64 before, int count)
{
    return historyOf(HistoryFilter::All, before, count);
}

QList<HistoryEntry> Archive::historyOf(HistoryFilter filter, qint64 before, int count)
{
    const QDate today = dateInKorea(QDateTime::currentDateTimeUtc());
    return valueOr(read(GameTable::history, HistoryPage{filter, today, before, count}));
}

std::optional<int> Archive::longestBeaten(QUuid id)
{
    return valueOr(read(longestBeatenBy, id));
}

std::optional<Records> Archive::records()
{
    const Answer<Records> found = read(recordsWithRecentSlips);
    return refusalOf(found) ? std::nullopt : std::optional(valueOr(found));
}

Answer<QList<FriendResult>> Archive::readOwnResults(const QList<BridgeCode> &codes)
{
    const Answer<Results> found = readResults(codes, {});
    QList<FriendResult> own;
    for (const FriendResult &game : valueOr(found).own)
        own.append({game.code, {}, game.score, game.recalls});
    return refusalOf(found) ? Answer<QList<FriendResult>>(*refusalOf(found)) : own;
}

Answer<QList<FriendResult>> Archive::readFriends(const QList<BridgeCode> &codes)
{
    return read(friendsAsRelease12, codes);
}

Answer<int> Archive::addFriends(const QList<FriendResult> &results)
{
    int added = 0;
    const auto addAll = [&](Connection &connection) {
        added = 0;
        for (const FriendResult &result : results) {
            QList<FriendResult> kept = friendsAsRelease12(connection, {result.code});
            added +=
                keepAsRelease12(kept, result) && FriendTable::add(connection, {result}) ? 1 : 0;
        }
    };
    const Refusal refusal = refusalFor(m_file.commit(addAll), Error::NotImported);
    return refusal ? Answer<int>(*refusal) : added;
}

Refusal Archive::removeFriend(const QString &name)
{
    const auto remove = [&](Connection &connection) {
        connection.run(u"UPDATE friends SET removed = 1 WHERE name = ?"_s, {name});
    };
    return refusalFor(m_file.commit(remove), Error::NotErased);
}

void Archive::tellOfReplay(QUuid id)
{
    emit replayFound(id);
}

BRIDGE_END_KEPT
