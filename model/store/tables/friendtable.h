#pragma once

#include "model/friends/results.h"
#include "model/store/file/connection.h"
#include "model/store/tables/tableshape.h"

/// Every different result that has been pasted. Whose they are and which count is for the model to
/// work out, so no order of pastes or merges can change that. Call the writers in a transaction.
namespace FriendTable {

/// Format 3 lacks the last three columns, and only format 4 has the last one.
inline constexpr TableShape shape{
    QLatin1StringView("friends"),
    QLatin1StringView("code, name, won, attempts, luck, slips, recalls, tag, late, removed"), 7, 9};

/// From `number` and the columns. Unset if the row is no possible result.
std::optional<FriendResult> fromValues(const Connection::Row &row);

/// Whether release 1.3 has marked the row as that of a removed friend.
bool wasRemoved(const Connection::Row &row);

/// Unless it is there already.
void add(Connection &connection, FriendResult result);

/// Leaves no trace of them in the file.
void remove(Connection &connection, const QList<FriendResult> &results);

QList<FriendResult> all(Connection &connection);

/// These two look only at the rows whose number is above `after`.
QList<FriendResult> resultsOn(Connection &connection, const QList<BridgeCode> &codes, qint64 after);
/// The bridges of each week, or of each single bridge, that has a result.
QList<QList<BridgeCode>> tables(Connection &connection, qint64 after);

/// The last few weeks' worth of bridges that have both a named result and a game.
QList<BridgeCode> lastCodesWithAGame(Connection &connection);

/// The results under `tag` on bridges on which the player has one under another.
QList<FriendResult> besideOwn(Connection &connection, const QString &tag, const QString &ownTag);

} // namespace FriendTable
