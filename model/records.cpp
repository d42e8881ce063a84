#include "model/records.h"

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

Counting countingOf(const Match &match, bool isReplay)
{
    if (match.party)
        return Counting::Party;
    if (!match.code)
        return Counting::Pattern;
    return isReplay ? Counting::Replay : Counting::Counted;
}
