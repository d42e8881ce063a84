#pragma once

#include "model/friends/results.h"
#include "model/store/file/connection.h"
#include "model/store/tables/tableshape.h"

/// Every different result that has been pasted. Which of them count is for the model to work out,
/// so no order of pastes or merges can change that. Call the writers in a transaction.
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

QList<FriendResult> resultsOn(Connection &connection, const QList<BridgeCode> &codes);
QList<FriendResult> all(Connection &connection);

/// The last few bridges on which a named result may be the player's own.
QList<BridgeCode> codesSharedBy(Connection &connection, const QString &ownTag);

/// The results under `tag` on bridges on which the player has one under another.
QList<FriendResult> besideOwn(Connection &connection, const QString &tag, const QString &ownTag);

/// How many rows after `number` hold something other than a copy of one of the player's games.
int countOfFriendsAfter(Connection &connection, qint64 number);

/// Whether any result is about a game that is not the player's.
bool hasAnyFriend(Connection &connection, const QString &ownTag);

} // namespace FriendTable
