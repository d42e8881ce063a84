#include "model/store/tables/recordtable.h"

#include "model/store/tables/gamerow.h"

#include <limits>

using namespace Qt::StringLiterals;

namespace {

// Keeps a row that holds nonsense out of the sums.
constexpr QLatin1StringView
    whereSound(" WHERE length BETWEEN 3 AND 20 AND won IN (0, 1) AND "
               "attempts BETWEEN 1 AND 2147483647 AND slips BETWEEN 0 AND attempts ");

QList<LengthRecord> byLength(Connection &connection)
{
    const QList<Connection::Row> rows =
        connection.run(u"SELECT length, count(*), sum(won), sum(won AND slips = 0), "
                       "avg(CASE WHEN won THEN attempts END) FROM results"_s
                       + whereSound + "GROUP BY length ORDER BY length"_L1);
    QList<LengthRecord> records;
    for (const Connection::Row &row : rows) {
        records.append({row[0].toInt(), row[1].toInt(), row[2].toInt(), row[3].toInt(),
                        row[4].isNull() ? std::nullopt : std::optional(row[4].toDouble())});
    }
    return records;
}

QList<int> recentSlips(Connection &connection)
{
    // NOT INDEXED: walking back from the newest row stops early; the index would need a sort.
    const QString sql =
        u"SELECT slips FROM results NOT INDEXED"_s + whereSound + "ORDER BY number DESC LIMIT ?"_L1;
    const QList<Connection::Row> rows = connection.run(sql, {Records::recentGameCount});
    QList<int> slips;
    for (const Connection::Row &row : rows)
        slips.prepend(row[0].toInt());
    return slips;
}

/// 0 if there is none.
int longestPerfectBefore(Connection &connection, qint64 number)
{
    return connection
        .value(u"SELECT length FROM results"_s + whereSound
                   + "AND won AND slips = 0 AND +number < ? ORDER BY length DESC LIMIT 1"_L1,
               {number})
        .toInt();
}

std::optional<QDate> dayOfCode(const QString &code)
{
    try {
        return BridgeCode::parse(code).day();
    } catch (const InvalidInput &invalid) {
        qCWarning(storeLog) << "a stored code:" << invalid.what();
        return std::nullopt;
    }
}

} // namespace

void RecordTable::add(Connection &connection, const QString &gameId, const Game &game)
{
    connection.run(u"INSERT OR IGNORE INTO results (game, length, won, attempts, slips) "
                   "VALUES (?, ?, ?, ?, ?)"_s,
                   {gameId, game.bridge().length(), game.status() == Game::Status::Won,
                    game.attemptCount(), game.falls(Fall::Slip)});
}

void RecordTable::dropReplays(Connection &connection, const QString &code)
{
    connection.run(
        u"DELETE FROM results WHERE game IN (SELECT id FROM games WHERE code = ? AND replay)"_s,
        {code});
}

void RecordTable::rebuild(Connection &connection, const std::function<void(double)> &progress)
{
    erase(connection);
    const double total = connection.value(u"SELECT count(*) FROM games"_s).toDouble();
    Connection::Cursor rows =
        connection.query("SELECT number, "_L1 + GameRow::columns
                         + " FROM games NOT INDEXED ORDER BY played_at, id"_L1);
    for (int done = 0; const auto values = rows.next(); progress(++done / total)) {
        const GameRow row = GameRow::fromValues(*values);
        const std::optional<Match> match = row.match();
        if (match && match->game.isOver() && countingOf(*match, row.replay) == Counting::Counted)
            add(connection, row.id, match->game);
    }
}

Records RecordTable::read(Connection &connection)
{
    return {byLength(connection), recentSlips(connection)};
}

Standing RecordTable::standing(Connection &connection, const QDateTime &now)
{
    Standing standing{now};
    // The codes of days sort as the days do, so one range of the index holds them all.
    Connection::Cursor rows = connection.query(
        u"SELECT code, started_at, won, slips FROM games LEFT JOIN results ON game = id "
        "WHERE code BETWEEN ? AND ? AND players IS NULL AND NOT replay"_s,
        {BridgeCode::daily(BridgeCode::firstDay()).toString(),
         BridgeCode::daily(standing.today()).toString()});
    while (const auto row = rows.next()) {
        const std::optional<QDate> day = dayOfCode(row->at(0).toString());
        if (!day)
            continue;
        const Score score{.won = row->at(2).toBool(), .slips = row->at(3).toInt()};
        const DayState state =
            dayStateOf(*day, GameRow::momentAt(row->at(1).toLongLong()),
                       row->at(2).isNull() ? std::nullopt : std::optional(score));
        standing.days[*day] = std::max(standing.stateOf(*day), state);
    }
    if (const int longest = longestPerfectBefore(connection, std::numeric_limits<qint64>::max()))
        standing.longestPerfect = longest;
    return standing;
}

std::optional<int> RecordTable::longestBeaten(Connection &connection, QUuid id)
{
    const Connection::Row row =
        connection
            .run(u"SELECT number, length FROM results WHERE game = ? AND won AND slips = 0"_s,
                 {GameRow::idOf(id)})
            .value(0);
    const int before = row.isEmpty() ? 0 : longestPerfectBefore(connection, row[0].toLongLong());
    return row.value(1).toInt() > before ? std::optional(before) : std::nullopt;
}

void RecordTable::erase(Connection &connection)
{
    connection.run(u"DELETE FROM results"_s);
}
