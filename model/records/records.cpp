#include "model/records/records.h"

double LengthRecord::perfectShare() const
{
    return static_cast<double>(perfectGames) / games;
}

double LengthRecord::expectedAttempts() const
{
    return 1 + length / 2.0;
}

std::optional<int> Records::longestPerfect() const
{
    std::optional<int> longest;
    for (const LengthRecord &record : byLength) {
        if (record.perfectGames > 0)
            longest = record.length;
    }
    return longest;
}

LengthRecord Records::total() const
{
    LengthRecord sum;
    for (const LengthRecord &record : byLength) {
        sum.games += record.games;
        sum.wins += record.wins;
        sum.perfectGames += record.perfectGames;
    }
    return sum;
}
