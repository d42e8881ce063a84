#include "model/rules/score.h"

bool Score::isPossible(int length) const
{
    // Each column can be bad luck once, and a slip needs an earlier fall to have shown the way.
    if (luck < 0 || luck > length || slips < 0 || attempts < 1 || (slips > 0 && luck == 0))
        return false;
    return attempts - luck - (won ? 1 : 0) == slips;
}
