#pragma once

#include "model/records.h"
#include "model/store/connection.h"

/// Matches as rows. A match is stored as its commands and restored by replaying them.
namespace GameTable {

/// Adds or updates the match, and makes it the last one played. Call it in a transaction.
void save(Connection &connection, const Match &match);

/// Unset if there is no such row, or it is not a legal game.
std::optional<Match> load(Connection &connection, QUuid id);

std::optional<Match> lastPlayed(Connection &connection);

/// The solo game of `code` that was moved in first, or else the first that was started.
std::optional<Match> firstSoloPlay(Connection &connection, BridgeCode code);

QList<HistoryEntry> history(Connection &connection, qint64 before, int count);

void erase(Connection &connection);

} // namespace GameTable
