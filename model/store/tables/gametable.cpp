#include "model/store/tables/gametable.h"

#include "model/store/tables/merge.h"
#include "model/store/tables/recordtable.h"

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

/// Narrows the rows down to those that passes() has to look at.
QString conditionOf(HistoryFilter filter)
{
    switch (filter) {
    case HistoryFilter::All:
        return u"1"_s;
    case HistoryFilter::Classic:
        return u"players IS NULL AND NOT replay"_s;
    case HistoryFilter::Daily:
        return u"players IS NULL AND NOT replay AND code BETWEEN '%1' AND '%2'"_s.arg(
            BridgeCode::daily(BridgeCode::firstDay()).toString(),
            BridgeCode::daily(BridgeCode::firstDay().addYears(200)).toString());
    case HistoryFilter::Party:
        return u"players IS NOT NULL"_s;
    case HistoryFilter::Practice:
        return u"players IS NULL AND replay"_s;
    case HistoryFilter::Unfinished:
        return u"commands NOT LIKE '%Q' AND 'R' || commands NOT LIKE '%R' || bridge"_s;
    }
    Q_UNREACHABLE();
}

bool passes(const std::optional<Match> &match, HistoryFilter filter)
{
    if (!match)
        return filter == HistoryFilter::All;
    return filter != (match->dayOfBridge() ? HistoryFilter::Classic : HistoryFilter::Daily);
}

bool anyHolds(const QList<GameRow> &copies, const GameRow &game)
{
    return std::ranges::any_of(
        copies, [&](const GameRow &copy) { return copy.commands.startsWith(game.commands); });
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
    if (!anyHolds(copies, game))
        markLastPlayed(connection, row.id);
    if (outcome == Merge::Outcome::Updated || row.commands.isEmpty())
        return row.replay;
    Merge::settleStanding(connection, row.code);
    return connection.value(u"SELECT replay FROM games WHERE id = ?"_s, {row.id}).toBool();
}

bool GameTable::holds(Connection &connection, const Match &match)
{
    const GameRow game = GameRow::of(match);
    return anyHolds(Merge::copiesOf(connection, game), game);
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

void GameTable::unsetLastPlayed(Connection &connection, QUuid id)
{
    connection.run(u"DELETE FROM last_played WHERE game = ?"_s, {GameRow::idOf(id)});
}

std::optional<Match> GameTable::firstSoloPlay(Connection &connection, BridgeCode code)
{
    return firstLegal(GameRow::select(
        connection, u"code = ? AND players IS NULL ORDER BY commands = '', replay, number"_s,
        {code.toString()}));
}

QList<HistoryEntry> GameTable::history(Connection &connection, qint64 before, int count,
                                       HistoryFilter filter)
{
    Connection::Cursor rows = connection.query(
        u"SELECT number, %1 FROM games NOT INDEXED WHERE number < ? AND %2 ORDER BY number DESC"_s
            .arg(GameRow::columns, conditionOf(filter)),
        {before});
    QList<HistoryEntry> entries;
    for (std::optional<Connection::Row> values; entries.size() < count && (values = rows.next());) {
        const GameRow row = GameRow::fromValues(*values);
        const std::optional<Match> match = row.match();
        if (passes(match, filter))
            entries.append(
                {row.number, match, match ? countingOf(*match, row.replay) : Counting::Counted});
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
