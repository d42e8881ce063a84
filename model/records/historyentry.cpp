#include "model/records/historyentry.h"

Counting countingOf(const Match &match, bool isReplay)
{
    if (match.party)
        return Counting::Party;
    if (!match.code)
        return Counting::Pattern;
    return isReplay ? Counting::Replay : Counting::Counted;
}
