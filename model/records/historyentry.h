#pragma once

#include "model/match/match.h"
#include "model/records/records.h"

/// Whether a game is in the records, or why not.
enum class Counting { Counted, Replay, Party, Pattern };

/// `isReplay`: the code had been played before this match's first move.
Counting countingOf(const Match &match, bool isReplay);

struct HistoryEntry
{
    qint64 number = 0;               ///< Rises with each game stored.
    std::optional<Match> match = {}; ///< Unset if the stored row is unreadable.
    Counting counting = Counting::Counted;
};
