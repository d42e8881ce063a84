#pragma once

#include "model/match/match.h"
#include "model/records/historyfilter.h"

#include <limits>

/// A stretch of the history, which runs from the game started last to the one started first.
struct HistoryPage
{
    HistoryFilter filter = HistoryFilter::All;
    QDate today;
    qint64 before =
        std::numeric_limits<qint64>::max(); ///< The number of the entry that it follows.
    int count = 0;
};

struct HistoryEntry
{
    qint64 number = 0;               ///< Rises with each game stored.
    std::optional<Match> match = {}; ///< Unset if the stored row is unreadable.
};
