#pragma once

#include "model/match/snapshot.h"
#include "model/records/ranking.h"

/// All that the game's page shows: the match, what it means for the player, and how friends did.
struct GameSummary
{
    Snapshot game;        ///< With its honours.
    Ranking ranking = {}; ///< The player is in it once the game is over.
};
