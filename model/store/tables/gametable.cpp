#include "model/store/tables/gametable.h"

#include "model/store/tables/merge.h"

#include <algorithm>
#include <limits>

using namespace Qt::StringLiterals;

namespace {

constexpr qint64 anyTime = std::numeric_limits<qint64>::max();

std::optional<Match> firstLegal(const QList<GameRow> &rows)
{
    for (const GameRow &row : rows) {
        if (auto match = row.match())
            return match;
    }
    return std::nullopt;
}

bool wasWalkedBy(Connection &connection, const QString &code, qint64 latestStart)
{
    return connection
        .value(u"SELECT EXISTS (SELECT 1 FROM games WHERE code = ? AND commands <> '' AND "
               "+started_at <= ?) OR EXISTS (SELECT 1 FROM walked WHERE code = ?)"_s,
               {code, latestStart, code})
        .toBool();
}

void markLastPlayed(Connection &connection, qint64 number)
{
    connection.run(u"INSERT INTO last_played SELECT 1, id FROM games WHERE number = ? ON CONFLICT "
                   "(one) DO UPDATE SET game = excluded.game WHERE game <> excluded.game"_s,
                   {number});
}

/// The games' codes stay so that no second play passes for a first, and their ids so that no other
/// window saves one again.
void noteDeletion(Connection &connection, QLatin1StringView condition, const QVariantList &bound)
{
    connection.run("INSERT OR IGNORE INTO walked SELECT code, id FROM games "
                   "WHERE code IS NOT NULL AND commands <> '' AND "_L1
                       + condition,
                   bound);
    connection.run("INSERT OR IGNORE INTO erased SELECT coalesce(origin, id) FROM games WHERE "_L1
                       + condition,
                   bound);
}

/// Narrows the rows down to those that passes() has to look at.
QString conditionOf(const HistoryPage &page)
{
    switch (page.filter) {
    case HistoryFilter::All:
        return u"1"_s;
    case HistoryFilter::Classic:
        return GameRow::isFirstPlay;
    case HistoryFilter::Daily:
        return GameRow::isFirstPlay + " AND "_L1 + GameRow::mayBeDaily(page.today);
    case HistoryFilter::Party:
        return u"players IS NOT NULL"_s;
    case HistoryFilter::Practice:
        return "players IS NULL AND NOT "_L1 + GameRow::isFirstPlay;
    case HistoryFilter::Unfinished:
        return u"commands NOT LIKE '%Q' AND 'R' || commands NOT LIKE '%R' || bridge"_s;
    }
    Q_UNREACHABLE();
}

bool passes(const std::optional<Match> &match, const HistoryPage &page)
{
    if (!match)
        return page.filter == HistoryFilter::All;
    return page.filter
           != (match->dayAsOf(page.today) ? HistoryFilter::Classic : HistoryFilter::Daily);
}

} // namespace

void GameTable::save(Connection &connection, Match match)
{
    if (wasErased(connection, match))
        return;
    const GameRow game = GameRow::of(match);
    QList<GameRow> moved = Merge::copiesOf(connection, game);
    // A game that arrives whole may be older than the others on its bridge.
    const qint64 latestStart =
        moved.isEmpty() && !game.commands.isEmpty() ? game.startedAt : anyTime;
    moved.removeIf([](const GameRow &copy) { return copy.commands.isEmpty(); });
    // The column is set at the first move and never again. A match may also be practice for being
    // outranked, and that can change with the next merge.
    match.isPractice = moved.isEmpty()
                           ? match.isPractice || wasWalkedBy(connection, game.code, latestStart)
                           : std::ranges::all_of(moved, &GameRow::replay);
    const bool hasMoved = !continuationOf(connection, match);
    const qint64 number = Merge::enter(connection, match).number;
    if (match.rival)
        connection.run(u"UPDATE games SET rival = ? WHERE number = ? AND rival IS NOT ?"_s,
                       {game.rival, number, game.rival});
    if (hasMoved || !match.game.isOver())
        markLastPlayed(connection, number);
}

std::optional<Match> GameTable::continuationOf(Connection &connection, const Match &match)
{
    const GameRow game = GameRow::of(match);
    QList<GameRow> copies = Merge::copiesOf(connection, game);
    copies.removeIf([&](const GameRow &copy) {
        return !Merge::areOneGame(copy, game) || copy.commands.size() < game.commands.size();
    });
    return firstLegal(copies);
}

bool GameTable::wasErased(Connection &connection, const Match &match)
{
    const GameRow game = GameRow::of(match);
    return connection.value(u"SELECT 1 FROM erased WHERE game = ?"_s, {game.root()}).toBool()
           && Merge::copiesOf(connection, game).isEmpty(); // An import brings a game back.
}

bool GameTable::wasWalked(Connection &connection, BridgeCode code)
{
    return wasWalkedBy(connection, code.toString(), anyTime);
}

std::optional<Match> GameTable::load(Connection &connection, QUuid id)
{
    return firstLegal(GameRow::select(connection, u"id = ?"_s, {GameRow::idOf(id)}));
}

std::optional<Match> GameTable::lastPlayed(Connection &connection)
{
    return firstLegal(GameRow::select(connection, u"id = (SELECT game FROM last_played)"_s));
}

void GameTable::unsetLastPlayed(Connection &connection, QUuid id)
{
    connection.run(u"DELETE FROM last_played WHERE game = ?"_s, {GameRow::idOf(id)});
}

void GameTable::guessLastPlayed(Connection &connection)
{
    const QList<GameRow> rows =
        GameRow::select(connection, u"1 ORDER BY played_at DESC, id LIMIT 1"_s);
    if (const auto last = firstLegal(rows); last && !(last->party && last->game.isOver()))
        markLastPlayed(connection, rows.first().number);
}

std::optional<Match> GameTable::firstSoloPlay(Connection &connection, BridgeCode code)
{
    return firstLegal(GameRow::select(connection,
                                      u"code = ? AND players IS NULL ORDER BY commands = '', "
                                      "replay, number IN outranked, number"_s,
                                      {code.toString()}));
}

QList<Match> GameTable::partyRounds(Connection &connection, const QDateTime &since)
{
    QList<Match> rounds;
    const auto take = [&](const Connection::Row &values) {
        const std::optional<Match> match = GameRow::fromValues(values).match();
        const bool isOld = match && match->playedAt < since;
        if (match && (!isOld || rounds.isEmpty()))
            rounds.prepend(*match);
        return !isOld;
    };
    connection.scan(GameRow::selection()
                        + " WHERE players IS NOT NULL ORDER BY played_at DESC, number DESC"_L1,
                    {}, take);
    return rounds;
}

QList<HistoryEntry> GameTable::history(Connection &connection, const HistoryPage &page)
{
    // Without such a row the page starts at the top: a BLOB sorts after any time.
    const QString sql = uR"(%1 INDEXED BY games_by_time
        WHERE (started_at, number)
            < (coalesce((SELECT started_at FROM games WHERE number = ?), x'ff'), ?)
        AND %2 ORDER BY started_at DESC, number DESC)"_s;
    QList<HistoryEntry> entries;
    const auto take = [&](const Connection::Row &values) {
        const GameRow row = GameRow::fromValues(values);
        const std::optional<Match> match = row.match();
        if (entries.size() < page.count && passes(match, page))
            entries.append({row.number, match});
        return entries.size() < page.count;
    };
    connection.scan(sql.arg(GameRow::selection(), conditionOf(page)), {page.before, page.before},
                    take);
    return entries;
}

void GameTable::discard(Connection &connection, QUuid id)
{
    noteDeletion(connection, "id = ?"_L1, {GameRow::idOf(id)});
    connection.run(u"DELETE FROM games WHERE id = ?"_s, {GameRow::idOf(id)});
    unsetLastPlayed(connection, id);
}

void GameTable::erase(Connection &connection)
{
    noteDeletion(connection, "1"_L1, {});
    for (const auto table :
         {"games"_L1, "last_played"_L1, "results"_L1, "totals"_L1, "outranked"_L1, "friends"_L1})
        connection.run("DELETE FROM "_L1 + table);
}
