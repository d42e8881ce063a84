#pragma once

#include "model/items/historyroles.h"
#include "model/records/historyentry.h"
#include "model/store/file/connection.h"

/// What a window reads from and writes to its own file. Call the writers in a transaction.
namespace GameTable {

/// Merges the match in, and if it is new or has moved, makes it the last one played. Returns
/// whether it is a replay.
bool save(Connection &connection, const Match &match);

/// Whether the file has all of the match.
bool holds(Connection &connection, const Match &match);

/// Unset if there is no such row, or it is not a legal game.
std::optional<Match> load(Connection &connection, QUuid id);

std::optional<Match> lastPlayed(Connection &connection);
void setLastPlayed(Connection &connection, QUuid id);
void unsetLastPlayed(Connection &connection, QUuid id);

/// The solo game of `code` that was moved in first, or else the first that was started.
std::optional<Match> firstSoloPlay(Connection &connection, BridgeCode code);

QList<HistoryEntry> history(Connection &connection, qint64 before, int count, HistoryFilter filter);

/// Keeps only which codes have been walked, so that no second play passes for a first.
void erase(Connection &connection, const QDateTime &now);
bool wasErasedSince(Connection &connection, const QDateTime &moment);

} // namespace GameTable
