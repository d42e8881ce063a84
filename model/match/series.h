#pragma once

#include <QList>

/// The seat that makes an attempt, both counted from 0. Each retry passes to the next seat, and
/// each round starts one seat later than the round before.
constexpr int seatOfAttempt(int attempt, int seats, int round)
{
    return (attempt + round - 1) % seats;
}

/// Where a party's game stands in a run of games among the same players.
struct Series
{
    int round = 1;
    QList<int> earlierWins = {}; ///< In this game's order of play. Empty in the first round.

    bool operator==(const Series &) const = default;
};
