#include "model/records/statistics.h"

LengthStatistics Statistics::total() const
{
    LengthStatistics sum;
    for (const LengthStatistics &record : byLength) {
        sum.games += record.games;
        sum.wins += record.wins;
        sum.perfectGames += record.perfectGames;
    }
    return sum;
}
