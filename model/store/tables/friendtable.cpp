#include "model/store/tables/friendtable.h"

#include "model/store/tables/gamerow.h"
#include "model/text/names.h"

using namespace Qt::StringLiterals;

namespace {

constexpr auto resultColumns = "code, name, won, attempts, luck, slips, recalls, tag, late"_L1;

/// A condition that takes the computer's tag as its parameter.
constexpr auto mayBeOwn = R"((tag IS ? OR EXISTS
    (SELECT 1 FROM games WHERE games.code = friends.code AND games.tag = friends.tag)))"_L1;

QList<FriendResult> resultsWhere(Connection &connection, const QString &condition,
                                 const QVariantList &bound = {})
{
    QList<FriendResult> results;
    const QString sql = u"SELECT number, %1 FROM friends WHERE %2"_s.arg(resultColumns, condition);
    for (const Connection::Row &row : connection.run(sql, bound)) {
        if (const auto result = FriendTable::fromValues(row))
            results.append(*result);
    }
    return results;
}

/// A null string would be stored as NULL.
QString notNull(const QString &text)
{
    return text.isEmpty() ? u""_s : text;
}

QVariantList valuesOf(const FriendResult &result)
{
    const Score &score = result.score;
    return {result.code.toString(),
            notNull(result.name),
            score.won,
            score.attempts,
            score.luck,
            score.slips,
            result.recalls ? QVariant(*result.recalls) : QVariant(),
            notNull(result.tag),
            result.isAfterItsWeek};
}

} // namespace

std::optional<FriendResult> FriendTable::fromValues(const Connection::Row &row)
{
    const std::optional<BridgeCode> code = GameRow::codeIn(row.value(1).toString());
    if (!code)
        return std::nullopt;
    const auto count = [&](int column) { return row.value(column).toInt(); };
    const FriendResult result{.code = *code,
                              .name = row.value(2).toString(),
                              .score = {count(3) == 1, count(4), count(5), count(6)},
                              .recalls =
                                  row.value(7).isNull() ? std::nullopt : std::optional(count(7)),
                              .tag = row.value(8).toString(),
                              .isAfterItsWeek = count(9) == 1};
    const bool isNameBad = !result.name.isEmpty() && Names::findBad({result.name});
    return result.isPossible() && !isNameBad ? std::optional(result) : std::nullopt;
}

bool FriendTable::wasRemoved(const Connection::Row &row)
{
    return row.value(10).toInt() == 1;
}

void FriendTable::add(Connection &connection, FriendResult result)
{
    static const QString sql = uR"(WITH fresh (%1) AS (VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?))
        INSERT INTO friends (%1) SELECT * FROM fresh WHERE NOT EXISTS (SELECT 1 FROM friends
            WHERE (%1) IS (fresh.code, fresh.name, fresh.won, fresh.attempts, fresh.luck,
                fresh.slips, fresh.recalls, fresh.tag, fresh.late)))"_s.arg(resultColumns);
    result.name = Names::plain(result.name);
    connection.run(sql, valuesOf(result));
}

void FriendTable::remove(Connection &connection, const QList<FriendResult> &results)
{
    const QString sql =
        u"DELETE FROM friends WHERE (%1) IS (?, ?, ?, ?, ?, ?, ?, ?, ?)"_s.arg(resultColumns);
    for (const FriendResult &result : results)
        connection.run(sql, valuesOf(result));
    // SQLite wipes a deleted row, but not the stale copies that it left when it moved rows between
    // pages. Emptying the table wipes every page of it.
    connection.run(u"CREATE TEMP TABLE kept AS SELECT * FROM friends"_s);
    connection.run(u"DELETE FROM friends"_s);
    connection.run(u"INSERT INTO friends SELECT * FROM kept"_s);
}

QList<FriendResult> FriendTable::resultsOn(Connection &connection, const QList<BridgeCode> &codes)
{
    QList<FriendResult> results;
    for (const BridgeCode code : codes)
        results += resultsWhere(connection, u"code = ?"_s, {code.toString()});
    return results;
}

QList<FriendResult> FriendTable::all(Connection &connection)
{
    return resultsWhere(connection, u"1"_s);
}

QList<BridgeCode> FriendTable::codesSharedBy(Connection &connection, const QString &ownTag)
{
    const QString sql =
        u"SELECT DISTINCT code FROM friends WHERE name <> '' AND %1 ORDER BY code DESC LIMIT 7"_s;
    QList<BridgeCode> codes;
    for (const Connection::Row &row : connection.run(sql.arg(mayBeOwn), {ownTag})) {
        if (const auto code = GameRow::codeIn(row.first().toString()))
            codes.append(*code);
    }
    return codes;
}

QList<FriendResult> FriendTable::besideOwn(Connection &connection, const QString &tag,
                                           const QString &ownTag)
{
    const QString condition = uR"(tag = ? AND (
        EXISTS (SELECT 1 FROM games WHERE code = friends.code AND tag <> friends.tag AND %1)
        OR EXISTS (SELECT 1 FROM friends own WHERE code = friends.code AND tag = ?)))"_s;
    return resultsWhere(connection, condition.arg(GameRow::isFirstPlay), {notNull(tag), ownTag});
}

int FriendTable::countOfFriendsAfter(Connection &connection, qint64 number)
{
    const QString sql = uR"(SELECT count(*) FROM friends WHERE number > ? AND NOT EXISTS (
        SELECT 1 FROM games JOIN results ON game = games.number
        WHERE games.code = friends.code
            AND (games.tag = friends.tag OR (friends.tag = '' AND name = ''))
            AND (results.won, results.attempts, results.slips, results.recalls)
                = (friends.won, friends.attempts, friends.slips, friends.recalls)))"_s;
    return connection.value(sql, {number}).toInt();
}

bool FriendTable::hasAnyFriend(Connection &connection, const QString &ownTag)
{
    return connection.value(u"SELECT 1 FROM friends WHERE NOT %1 LIMIT 1"_s.arg(mayBeOwn), {ownTag})
        .toBool();
}
