#pragma once

#include <QList>

/// Where a party's game stands in a run of games among the same players.
struct Series
{
    int round = 1;
    QList<int> earlierWins = {}; ///< In this game's order of play. Empty in the first round.

    bool operator==(const Series &) const = default;
};
