#pragma once

#include "model/store/tables/gamerow.h"

#include <functional>

/// Told how far long work has got, from 0 to 1. It may throw to cancel the work.
using WorkProgress = std::function<void(double)>;

/// The one way by which a game enters a file, be it a move, an import or a rescue.
/// docs/formats.md states the rules. Call everything here in a transaction.
namespace Merge {

enum class Outcome { Added, Updated, Present };

struct Entry
{
    Outcome outcome;
    GameRow row; ///< As it is stored now.
};

/// The stored rows that are, or once were, the same game as `game`.
QList<GameRow> copiesOf(Connection &connection, const GameRow &game);

/// Enters a legal `game`, given its copies. Nothing that is derived is brought up to date.
Entry enter(Connection &connection, const GameRow &game, const QList<GameRow> &copies);

/// Leaves only the game that was started first as the first play of `code`.
void settleStanding(Connection &connection, const QString &code);

/// After many games have entered: settles every standing, puts the history in order of time, and
/// rebuilds what is derived.
void finish(Connection &connection, const WorkProgress &progress);

} // namespace Merge
