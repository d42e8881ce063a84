#pragma once

#include "model/friends/friendresult.h"
#include "model/store/file/connection.h"
#include "model/store/tables/tableshape.h"

/// Every different result that has been pasted. Which of them count is for the model to work out,
/// so no order of pastes or merges can change that. Call the writers in a transaction.
namespace FriendTable {

/// Format 3 lacks the last three columns.
inline constexpr TableShape shape{
    QLatin1StringView("friends"),
    QLatin1StringView("code, name, won, attempts, luck, slips, recalls, tag, late, removed"), 7, 9};

struct Entry
{
    FriendResult result;
    bool isRemoved = false;
};

/// From `number` and the columns. Unset if the row is no possible result.
std::optional<Entry> fromValues(const Connection::Row &row);

/// Returns whether it was new. Once removed, a result stays so.
bool add(Connection &connection, const Entry &entry);

/// Each fills in the pasted and the removed.
Results resultsOn(Connection &connection, const QList<BridgeCode> &codes);
Results all(Connection &connection);

/// Whether any result, removed or not, is about a game that is not the player's.
bool hasAnyFriend(Connection &connection, const QString &ownTag);

} // namespace FriendTable
