#pragma once

#include "model/records.h"
#include "model/store/connection.h"

/// One short row for each finished game that counts, so that the records need no replays.
namespace RecordTable {

/// Adding the same game again changes nothing.
void add(Connection &connection, const QString &gameId, const Game &game);

Records read(Connection &connection);

void erase(Connection &connection);

} // namespace RecordTable
