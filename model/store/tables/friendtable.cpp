#include "model/store/tables/friendtable.h"

#include "model/match/party.h"
#include "model/store/tables/gamerow.h"

using namespace Qt::StringLiterals;

namespace {

void collect(Results &results, Connection &connection, QLatin1StringView condition,
             const QVariantList &bound = {})
{
    const QString sql =
        u"SELECT number, %1 FROM friends WHERE %2"_s.arg(FriendTable::shape.columns, condition);
    for (const Connection::Row &row : connection.run(sql, bound)) {
        if (const auto entry = FriendTable::fromValues(row))
            (entry->isRemoved ? results.removed : results.pasted).append(entry->result);
    }
}

/// A null string would be stored as NULL.
QString notNull(const QString &text)
{
    return text.isEmpty() ? u""_s : text;
}

} // namespace

std::optional<FriendTable::Entry> FriendTable::fromValues(const Connection::Row &row)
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
                              .isLate = count(9) == 1};
    return result.isPossible() ? std::optional(Entry{result, count(10) == 1}) : std::nullopt;
}

bool FriendTable::add(Connection &connection, const Entry &entry)
{
    const FriendResult &result = entry.result;
    const Score &score = result.score;
    const QVariantList values = {result.code.toString(),
                                 notNull(Party::plainName(result.name)),
                                 score.won,
                                 score.attempts,
                                 score.luck,
                                 score.slips,
                                 result.recalls ? QVariant(*result.recalls) : QVariant(),
                                 notNull(result.tag),
                                 result.isLate};
    const QVariant known = connection.value(
        u"SELECT number FROM friends WHERE (code, name, won, attempts, luck, slips, recalls, "
        "tag, late) IS (?, ?, ?, ?, ?, ?, ?, ?, ?)"_s,
        values);
    if (known.isNull())
        connection.run(
            u"INSERT INTO friends (%1) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"_s.arg(shape.columns),
            values + QVariantList{entry.isRemoved});
    else if (entry.isRemoved)
        connection.run(u"UPDATE friends SET removed = 1 WHERE number = ? AND NOT removed"_s,
                       {known});
    return known.isNull();
}

Results FriendTable::resultsOn(Connection &connection, const QList<BridgeCode> &codes)
{
    Results results;
    for (const BridgeCode code : codes)
        collect(results, connection, "code = ?"_L1, {code.toString()});
    return results;
}

Results FriendTable::all(Connection &connection)
{
    Results results;
    collect(results, connection, "1"_L1);
    return results;
}

bool FriendTable::hasAnyFriend(Connection &connection, const QString &ownTag)
{
    const QString sql = uR"(SELECT 1 FROM friends WHERE tag IS NOT ? AND NOT EXISTS
        (SELECT 1 FROM games WHERE games.code = friends.code AND games.tag = friends.tag) LIMIT 1)"_s;
    return connection.value(sql, {ownTag}).toBool();
}
