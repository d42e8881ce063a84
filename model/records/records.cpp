#include "model/records/records.h"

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
