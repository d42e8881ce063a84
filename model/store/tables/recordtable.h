#pragma once

#include "model/records/days.h"
#include "model/records/historyentry.h"
#include "model/store/file/connection.h"

/// One short row for each finished game that counts, so that the records need no replays.
namespace RecordTable {

/// Adding the same game again changes nothing.
void add(Connection &connection, const QString &gameId, const Game &game);

/// Takes out the games of `code` that are no longer its first play.
void dropReplays(Connection &connection, const QString &code);

/// Replays every game. `progress` is told how far that has got, from 0 to 1.
void rebuild(Connection &connection, const std::function<void(double)> &progress);

Records read(Connection &connection);
Standing standing(Connection &connection, const QDateTime &now);

/// If that game set a new longest perfect bridge, the longest before it, or 0.
std::optional<int> longestBeaten(Connection &connection, QUuid id);

void erase(Connection &connection);

} // namespace RecordTable
