#include "model/store/tables/friendtable.h"

#include "model/match/party.h"
#include "model/store/tables/gamerow.h"

using namespace Qt::StringLiterals;

namespace {

QString selectFriends(QLatin1StringView condition)
{
    return u"SELECT number, %1 FROM friends WHERE %2"_s.arg(FriendTable::shape.columns, condition);
}

} // namespace

std::optional<FriendResult> FriendTable::fromValues(const Connection::Row &row)
{
    const std::optional<BridgeCode> code = GameRow::codeIn(row.value(1).toString());
    if (!code)
        return std::nullopt;
    const auto count = [&](int column) { return row.value(column).toInt(); };
    const FriendResult result{*code,
                              row.value(2).toString(),
                              {count(3) == 1, count(4), count(5), count(6)},
                              row.value(7).isNull() ? std::nullopt : std::optional(count(7))};
    return result.isPossible() ? std::optional(result) : std::nullopt;
}

bool FriendTable::add(Connection &connection, const FriendResult &result)
{
    const Score &score = result.score;
    const QVariantList values = {result.code.toString(),
                                 result.name.isEmpty() ? u""_s : Party::plainName(result.name),
                                 score.won,
                                 score.attempts,
                                 score.luck,
                                 score.slips,
                                 result.recalls ? QVariant(*result.recalls) : QVariant()};
    // Only the first two columns identify a named result. A nameless one is known by all.
    const auto condition =
        result.name.isEmpty()
            ? "(code, name, won, attempts, luck, slips, recalls) IS (?, ?, ?, ?, ?, ?, ?)"_L1
            : "code = ? AND name = ?"_L1;
    const Connection::Row known =
        connection.run(selectFriends(condition), result.name.isEmpty() ? values : values.first(2))
            .value(0);
    const std::optional<FriendResult> stored = known.isEmpty() ? std::nullopt : fromValues(known);
    if (stored && !fromValues(QVariantList{0} + values).value_or(*stored).isLowerThan(*stored))
        return false;
    connection.run(
        u"REPLACE INTO friends (number, %1) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"_s.arg(shape.columns),
        QVariantList{known.value(0)} + values);
    return true;
}

QList<FriendResult> FriendTable::resultsOn(Connection &connection, const QList<BridgeCode> &codes)
{
    QList<FriendResult> results;
    for (const BridgeCode code : codes) {
        for (const Connection::Row &row :
             connection.run(selectFriends("code = ?"_L1), {code.toString()})) {
            if (const auto result = fromValues(row))
                results.append(*result);
        }
    }
    return results;
}

void FriendTable::remove(Connection &connection, const QString &name)
{
    connection.run(u"DELETE FROM friends WHERE name = ?"_s, {name});
}
