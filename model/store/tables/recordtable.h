#pragma once

#include "model/records/achievements.h"
#include "model/records/statistics.h"
#include "model/store/file/connection.h"

/// What is derived from the games, so that the records need no replays: which play of a bridge
/// counts, a short row for each finished game that does, and their sums by week and length.
namespace RecordTable {

/// Works it out again for the games of one code. Call it in a transaction.
void recount(Connection &connection, const QString &code);

Statistics read(Connection &connection);
Achievements achievements(Connection &connection, const QDateTime &now);

} // namespace RecordTable
