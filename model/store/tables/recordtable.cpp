#include "model/store/tables/recordtable.h"

#include "model/store/tables/gamerow.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {

constexpr auto ofCode = " WHERE game IN (SELECT number FROM games WHERE code = ?)"_L1;

/// Adds the result of a code to the sums, or with a `sign` of -1 takes it away.
void tally(Connection &connection, const QString &code, int sign)
{
    static const QString sql = uR"(INSERT INTO totals
        SELECT week, length, sign, sign * won, sign * (won AND slips = 0), sign * won * attempts,
            sign * slips, sign * recalls
        FROM results, (SELECT ? AS sign) %1
        ON CONFLICT (week, length) DO UPDATE
        SET games = games + excluded.games, wins = wins + excluded.wins,
            perfect = perfect + excluded.perfect, attempts = attempts + excluded.attempts,
            slips = slips + excluded.slips, recalls = recalls + excluded.recalls)"_s.arg(ofCode);
    connection.run(sql, {sign, code});
}

void addResult(Connection &connection, qint64 number, const Match &match)
{
    const Score score = match.game.score();
    connection.run(u"INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)"_s,
                   {number, match.playedAt.toMSecsSinceEpoch(),
                    mondayOf(dateInKorea(match.playedAt)).toJulianDay(),
                    match.game.bridge().length(), score.won, score.attempts, score.slips,
                    match.game.memoryRate().recalls});
    tally(connection, match.code->toString(), 1);
}

MemoryRate rateAt(const Connection::Row &row, int column)
{
    const qint64 recalls = row[column + 1].toLongLong();
    return {recalls - row[column].toLongLong(), recalls};
}

} // namespace

void RecordTable::recount(Connection &connection, const QString &code)
{
    tally(connection, code, -1);
    connection.run(u"DELETE FROM results"_s + ofCode, {code});
    connection.run(u"DELETE FROM outranked"_s + ofCode, {code});
    QList<std::pair<qint64, Match>> plays;
    for (const GameRow &row : GameRow::select(
             connection, "code = ? AND commands <> '' AND "_L1 + GameRow::isFirstPlay, {code})) {
        if (const auto match = row.match())
            plays.append({row.number, *match});
    }
    std::ranges::sort(plays, countsBefore, &std::pair<qint64, Match>::second);
    for (const auto &play : plays.mid(1))
        connection.run(u"INSERT INTO outranked VALUES (?)"_s, {play.first});
    if (!plays.isEmpty() && plays.first().second.game.isOver())
        addResult(connection, plays.first().first, plays.first().second);
}

Statistics RecordTable::read(Connection &connection)
{
    const QString byLength = uR"(SELECT length, sum(games), sum(wins), sum(perfect),
            sum(slips), sum(recalls)
        FROM totals WHERE games > 0 AND length BETWEEN 3 AND 20 GROUP BY length ORDER BY length)"_s;
    Statistics statistics;
    for (const Connection::Row &row : connection.run(byLength)) {
        statistics.byLength.append(
            {row[0].toInt(), row[1].toInt(), row[2].toInt(), row[3].toInt(), rateAt(row, 4)});
    }
    for (const Connection::Row &row : connection.run(
             u"SELECT week, sum(slips), sum(recalls) FROM totals WHERE games > 0 GROUP BY week"_s))
        statistics.byWeek.insert(QDate::fromJulianDay(row[0].toLongLong()), rateAt(row, 1));
    return statistics;
}

Achievements RecordTable::achievements(Connection &connection, const QDateTime &now)
{
    Achievements achievements{now};
    const QString dailies =
        u"SELECT code, started_at, won, slips FROM games LEFT JOIN results ON game = number "
        "WHERE %1 AND "_s.arg(GameRow::isFirstPlay);
    for (const auto &row : connection.run(dailies + GameRow::mayBeDaily(achievements.today()))) {
        const Score score{.won = row[2].toBool(), .slips = row[3].toInt()};
        if (const auto code = GameRow::codeIn(row[0].toString()))
            achievements.enterPlay(*code, GameRow::momentAt(row[1].toLongLong()),
                                   row[2].isNull() ? std::nullopt : std::optional(score));
    }
    const QString firstMedals = uR"(
        WITH RECURSIVE rungs (rung) AS (SELECT 3 UNION SELECT rung + 1 FROM rungs WHERE rung < 20)
        SELECT rung, id FROM rungs CROSS JOIN games ON number = (SELECT game FROM results
            WHERE length = rung AND won AND slips = 0 ORDER BY played_at, game LIMIT 1)
        ORDER BY played_at, number)"_s;
    for (const Connection::Row &medal : connection.run(firstMedals))
        achievements.enterMedal(medal[0].toInt(), QUuid::fromString(medal[1].toString()));
    return achievements;
}
