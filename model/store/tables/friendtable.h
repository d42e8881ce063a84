#pragma once

#include "model/records/friendresult.h"
#include "model/store/file/connection.h"
#include "model/store/tables/tableshape.h"

/// Friends' results. Call the writers in a transaction.
namespace FriendTable {

inline constexpr TableShape shape{
    QLatin1StringView("friends"),
    QLatin1StringView("code, name, won, attempts, luck, slips, recalls"), 7, 9};

/// From `number` and the columns. Unset if the row is no possible result.
std::optional<FriendResult> fromValues(const Connection::Row &row);

/// Returns whether the table changed. docs/formats.md says which of two results stays.
bool add(Connection &connection, const FriendResult &result);

QList<FriendResult> resultsOn(Connection &connection, const QList<BridgeCode> &codes);

/// Deletes every result under that name.
void remove(Connection &connection, const QString &name);

} // namespace FriendTable
