#pragma once

#include "model/store/tables/gamerow.h"

/// The one way by which a game enters a file, be it a move, an import or a rescue.
/// docs/formats.md states the rules. Call everything here in a transaction.
namespace Merge {

enum class Outcome { Added, Updated, Present };

struct Entry
{
    Outcome outcome;
    qint64 number; ///< Of the row that holds the game now.
};

/// The stored rows that are the same game as `game`, or have parted ways with it.
QList<GameRow> copiesOf(Connection &connection, const GameRow &game);

/// Whether one's commands continue the other's.
bool areOneGame(const GameRow &one, const GameRow &other);

/// Enters a legal game, and brings all that is derived from it up to date.
Entry enter(Connection &connection, const Match &match);

/// The same, but leaves RecordTable::recount() to a caller who has many games to enter.
Entry enterUncounted(Connection &connection, const Match &match);

} // namespace Merge
