#pragma once

#include "model/records/historyentry.h"
#include "model/store/file/connection.h"

/// What a window reads from and writes to its own file. Call the writers in a transaction.
namespace GameTable {

/// Merges in a match that is being played here, unless it has been erased. If it is unfinished or
/// has moved, it becomes the last one played.
void save(Connection &connection, Match match);

/// The stored game that has all of the match's commands, and perhaps more.
std::optional<Match> continuationOf(Connection &connection, const Match &match);
bool wasErased(Connection &connection, const Match &match);

/// Whether a game on that bridge has a move, or had one before it was erased.
bool wasWalked(Connection &connection, BridgeCode code);

/// Unset if there is no such row, or it is not a legal game.
std::optional<Match> load(Connection &connection, QUuid id);

std::optional<Match> lastPlayed(Connection &connection);
void unsetLastPlayed(Connection &connection, QUuid id);

/// For a file that was empty before a merge: a launch goes on where the source left off.
void guessLastPlayed(Connection &connection);

/// The solo game of `code` that counts, or else the best there is.
std::optional<Match> firstSoloPlay(Connection &connection, BridgeCode code);

/// The parties' games that were played since then, or without any the last one. The oldest first.
QList<Match> partyRounds(Connection &connection, const QDateTime &since);

QList<HistoryEntry> history(Connection &connection, const HistoryPage &page);

/// Only for a party's game, of which no sums are kept.
void discard(Connection &connection, QUuid id);

/// Deletes every game and every friend's result.
void erase(Connection &connection);

} // namespace GameTable
