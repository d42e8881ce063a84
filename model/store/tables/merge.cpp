#include "model/store/tables/merge.h"

#include "model/store/tables/recordtable.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {

const QString &rootOf(const GameRow &row)
{
    return row.origin.isNull() ? row.id : row.origin;
}

/// Whether one's commands continue the other's.
bool areOneGame(const GameRow &one, const GameRow &other)
{
    return one.bridge == other.bridge && one.code == other.code && one.players == other.players
           && (one.commands.startsWith(other.commands) || other.commands.startsWith(one.commands));
}

/// The same whichever of the two was stored first, but for the row's place and name.
GameRow joined(const GameRow &stored, const GameRow &game)
{
    const bool longer = game.commands.size() > stored.commands.size() || !stored.match();
    GameRow row = longer ? game : stored;
    const GameRow &shorter = longer ? stored : game;
    row.number = stored.number;
    row.id = stored.id;
    row.origin = stored.origin;
    // Until the first move, a game's standing is not settled.
    row.replay =
        row.replay || (shorter.replay && shorter.commands.isEmpty() == row.commands.isEmpty());
    row.rival = std::max(stored.rival, game.rival);
    return row;
}

/// The new id follows from the game, so that any computer would choose the same.
GameRow asBranch(GameRow row)
{
    row.origin = rootOf(row);
    const QString name = row.bridge + row.code + row.players + u':' + row.commands;
    row.id = GameRow::idOf(QUuid::createUuidV5(QUuid::fromString(row.origin), name));
    return row;
}

void insertRow(Connection &connection, const GameRow &row)
{
    static const QString sql = "INSERT INTO games ("_L1 + GameRow::columns
                               + ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"_L1;
    connection.run(sql, row.values());
}

void updateRow(Connection &connection, const GameRow &row)
{
    // No indexed column is named, so that a move writes one page.
    connection.run(
        u"UPDATE games SET day = ?, started_at = ?, played_at = ?, commands = ?, replay = ?, rival = ?, series = ? WHERE number = ?"_s,
        {row.day, row.startedAt, row.playedAt, row.commands, row.replay, row.rival, row.series,
         row.number});
}

void renameRow(Connection &connection, const GameRow &old)
{
    const GameRow row = asBranch(old);
    connection.run(u"UPDATE games SET id = ?, origin = ? WHERE number = ?"_s,
                   {row.id, row.origin, row.number});
    connection.run(u"UPDATE results SET game = ? WHERE game = ?"_s, {row.id, old.id});
    connection.run(u"UPDATE last_played SET game = ? WHERE game = ?"_s, {row.id, old.id});
}

/// Of two that have parted ways, the one whose commands sort first keeps the id.
GameRow addBeside(Connection &connection, GameRow game, const QList<GameRow> &copies)
{
    const auto namesake = std::ranges::find(copies, game.id, &GameRow::id);
    if (namesake != copies.end() && game.commands < namesake->commands)
        renameRow(connection, *namesake);
    else if (namesake != copies.end())
        game = asBranch(game);
    insertRow(connection, game);
    return game;
}

QString demotion(QLatin1StringView codes)
{
    return u"UPDATE games SET replay = 1 WHERE number IN (SELECT number FROM (SELECT number, "
           u"row_number() OVER "
           "(PARTITION BY code ORDER BY started_at, played_at, commands, id) AS place FROM games "
           "WHERE %1 AND NOT replay AND commands <> '') WHERE place > 1)"_s.arg(codes);
}

void sortByTime(Connection &connection)
{
    const QVariant unsorted = connection.value(
        u"SELECT 1 FROM games g WHERE (started_at, id) < (SELECT started_at, id FROM games WHERE number < g.number ORDER BY number DESC LIMIT 1) LIMIT 1"_s);
    if (!unsorted.toBool())
        return;
    connection.run(
        u"CREATE TEMP TABLE sorted AS SELECT %1 FROM games ORDER BY started_at, id"_s.arg(
            GameRow::columns));
    connection.run(u"DELETE FROM games"_s);
    connection.run(
        u"INSERT INTO games (%1) SELECT * FROM sorted ORDER BY rowid"_s.arg(GameRow::columns));
}

} // namespace

QList<GameRow> Merge::copiesOf(Connection &connection, const GameRow &game)
{
    return GameRow::select(connection, u"id IN (?, ?) OR origin = ?"_s,
                           {game.id, rootOf(game), rootOf(game)});
}

Merge::Entry Merge::enter(Connection &connection, const GameRow &game, const QList<GameRow> &copies)
{
    const auto stored =
        std::ranges::find_if(copies, [&](const GameRow &copy) { return areOneGame(copy, game); });
    if (stored == copies.end())
        return {Outcome::Added, addBeside(connection, game, copies)};
    const GameRow row = joined(*stored, game);
    if (row == *stored)
        return {Outcome::Present, row};
    updateRow(connection, row);
    return {Outcome::Updated, row};
}

void Merge::settleStanding(Connection &connection, const QString &code)
{
    connection.run(demotion("code = ?"_L1), {code});
    RecordTable::dropReplays(connection, code);
}

void Merge::finish(Connection &connection, const WorkProgress &progress)
{
    connection.run(
        demotion("code IN (SELECT code FROM games GROUP BY code HAVING count(*) > 1)"_L1));
    progress(0.1);
    sortByTime(connection);
    RecordTable::rebuild(connection, [&](double done) { progress(0.3 + 0.7 * done); });
    connection.run(
        u"INSERT OR IGNORE INTO last_played SELECT 1, id FROM games ORDER BY played_at DESC, id LIMIT 1"_s);
}
