#include "model/store/gametable.h"

#include "model/store/merge.h"
#include "model/store/recordtable.h"

#include <algorithm>
#include <limits>

using namespace Qt::StringLiterals;

namespace {

std::optional<Match> firstLegal(const QList<GameRow> &rows)
{
    for (const GameRow &row : rows) {
        if (auto match = row.match())
            return match;
    }
    return std::nullopt;
}

/// Whether another game had walked the code of `game`, having been started by `latestStart`.
bool wasWalked(Connection &connection, const GameRow &game, qint64 latestStart)
{
    return connection
        .value(u"SELECT EXISTS (SELECT 1 FROM games WHERE code = ? AND commands <> '' AND "
               u"started_at <= ?) "
               "OR EXISTS (SELECT 1 FROM walked WHERE code = ? AND game <> ?)"_s,
               {game.code, latestStart, game.code, game.id})
        .toBool();
}

void markLastPlayed(Connection &connection, const QString &id)
{
    connection.run(u"INSERT INTO last_played VALUES (1, ?) ON CONFLICT (one) "
                   "DO UPDATE SET game = excluded.game WHERE game <> excluded.game"_s,
                   {id});
}

} // namespace

bool GameTable::save(Connection &connection, const Match &match)
{
    GameRow game = GameRow::of(match);
    const QList<GameRow> copies = Merge::copiesOf(connection, game);
    // The standing is settled at the first move, as until then nothing was seen. A game that comes
    // with its moves made, into a file that was replaced, goes by the merge's rule instead.
    const bool settled =
        std::ranges::any_of(copies, [](const GameRow &copy) { return !copy.commands.isEmpty(); });
    const bool arrives = copies.isEmpty() && !game.commands.isEmpty();
    if (!settled && !game.replay)
        game.replay = wasWalked(connection, game,
                                arrives ? game.startedAt : std::numeric_limits<qint64>::max());

    const auto [outcome, row] = Merge::enter(connection, game, copies);
    if (match.rival && row.rival != game.rival) // The friend last pasted is the one to beat.
        connection.run(u"UPDATE games SET rival = ? WHERE id = ?"_s, {game.rival, row.id});
    if (outcome == Merge::Outcome::Present)
        return row.replay;
    if (match.game.isOver() && countingOf(match, row.replay) == Counting::Counted)
        RecordTable::add(connection, row.id, match.game);
    markLastPlayed(connection, row.id);
    if (outcome == Merge::Outcome::Updated || row.commands.isEmpty())
        return row.replay;
    Merge::settleStanding(connection, row.code);
    return connection.value(u"SELECT replay FROM games WHERE id = ?"_s, {row.id}).toBool();
}

bool GameTable::holds(Connection &connection, const Match &match)
{
    const GameRow game = GameRow::of(match);
    return std::ranges::any_of(Merge::copiesOf(connection, game), [&](const GameRow &copy) {
        return copy.commands.startsWith(game.commands);
    });
}

std::optional<Match> GameTable::load(Connection &connection, QUuid id)
{
    return firstLegal(GameRow::select(connection, u"id = ?"_s, {GameRow::idOf(id)}));
}

std::optional<Match> GameTable::lastPlayed(Connection &connection)
{
    return firstLegal(GameRow::select(connection, u"id = (SELECT game FROM last_played)"_s));
}

void GameTable::setLastPlayed(Connection &connection, QUuid id)
{
    markLastPlayed(connection, GameRow::idOf(id));
}

std::optional<Match> GameTable::firstSoloPlay(Connection &connection, BridgeCode code)
{
    return firstLegal(GameRow::select(
        connection, u"code = ? AND players IS NULL ORDER BY commands = '', replay, number"_s,
        {code.toString()}));
}

QList<HistoryEntry> GameTable::history(Connection &connection, qint64 before, int count)
{
    QList<HistoryEntry> entries;
    for (const GameRow &row : GameRow::select(
             connection, u"number < ? ORDER BY number DESC LIMIT ?"_s, {before, count})) {
        HistoryEntry entry{row.number, row.match()};
        if (entry.match)
            entry.counting = countingOf(*entry.match, row.replay);
        entries.append(entry);
    }
    return entries;
}

void GameTable::erase(Connection &connection, const QDateTime &now)
{
    connection.run(
        u"INSERT OR IGNORE INTO walked SELECT code, id FROM games WHERE code IS NOT NULL AND commands <> '' ORDER BY replay"_s);
    connection.run(u"INSERT OR REPLACE INTO last_erased VALUES (1, ?)"_s,
                   {now.toMSecsSinceEpoch()});
    connection.run(u"DELETE FROM games"_s);
    connection.run(u"DELETE FROM last_played"_s);
    RecordTable::erase(connection);
}

bool GameTable::wasErasedSince(Connection &connection, const QDateTime &moment)
{
    return connection.value(u"SELECT at >= ? FROM last_erased"_s, {moment.toMSecsSinceEpoch()})
        .toBool();
}
