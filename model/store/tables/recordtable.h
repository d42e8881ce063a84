#pragma once

#include "model/records/days.h"
#include "model/records/historyentry.h"
#include "model/store/file/connection.h"

/// What is derived from the games, so that the records need no replays: which play of a bridge
/// counts, a short row for each finished game that does, and their sums by week and length.
namespace RecordTable {

/// Works it out again for the games of one code. Call it in a transaction.
void recount(Connection &connection, const QString &code);

Records read(Connection &connection);
Standing standing(Connection &connection, const QDateTime &now);

} // namespace RecordTable
