#include "model/store/tables/friendtable.h"

#include "model/friends/league.h"
#include "model/store/tables/gamerow.h"
#include "model/text/names.h"

using namespace Qt::StringLiterals;

namespace {

constexpr auto resultColumns = "code, name, won, attempts, luck, slips, recalls, tag, late"_L1;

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

QList<BridgeCode> codesIn(const QList<Connection::Row> &rows)
{
    QList<BridgeCode> codes;
    for (const Connection::Row &row : rows) {
        if (const auto code = GameRow::codeIn(row.first().toString()))
            codes.append(*code);
    }
    return codes;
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

QList<FriendResult> FriendTable::resultsOn(Connection &connection, const QList<BridgeCode> &codes,
                                           qint64 after)
{
    QList<FriendResult> results;
    for (const BridgeCode code : codes)
        results +=
            resultsWhere(connection, u"code = ? AND +number > ?"_s, {code.toString(), after});
    return results;
}

QList<FriendResult> FriendTable::all(Connection &connection)
{
    return resultsWhere(connection, u"1"_s);
}

QList<QList<BridgeCode>> FriendTable::tables(Connection &connection, qint64 after)
{
    const QString sql = u"SELECT DISTINCT code FROM friends WHERE number > ?"_s;
    QHash<BridgeCode, QList<BridgeCode>> byFirstBridge;
    for (const BridgeCode code : codesIn(connection.run(sql, {after}))) {
        const QList<BridgeCode> table = League::codesOfTable(code);
        byFirstBridge.insert(table.first(), table);
    }
    return byFirstBridge.values();
}

QList<BridgeCode> FriendTable::lastCodesWithAGame(Connection &connection)
{
    return codesIn(connection.run(uR"(SELECT DISTINCT code FROM friends WHERE name <> ''
        AND EXISTS (SELECT 1 FROM games WHERE code = friends.code) ORDER BY code DESC LIMIT 60)"_s));
}

QList<FriendResult> FriendTable::besideOwn(Connection &connection, const QString &tag,
                                           const QString &ownTag)
{
    const QString condition = uR"(tag = ? AND (
        EXISTS (SELECT 1 FROM games WHERE code = friends.code AND tag <> friends.tag AND %1)
        OR EXISTS (SELECT 1 FROM friends own WHERE code = friends.code AND tag = ?)))"_s;
    return resultsWhere(connection, condition.arg(GameRow::isFirstPlay), {notNull(tag), ownTag});
}
