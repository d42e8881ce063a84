#pragma once

#include "model/friends/ranking.h"
#include "model/match/snapshot.h"
#include "model/records/honours.h"

/// All that the game's page shows: the match, what it means for the player, and how friends did.
struct GameSummary
{
    Snapshot game;
    Honours honours = {};
    Ranking ranking = {}; ///< The player is in it once the game is over.
};
