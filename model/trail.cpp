#include "model/trail.h"

using namespace Qt::StringLiterals;

int Trail::crossed() const
{
    return static_cast<int>(steps.size()) - (fall ? 1 : 0);
}

Mark Trail::mark(Lane lane, int column) const
{
    if (column >= steps.size() || steps[column] != lane)
        return Mark::Blank;
    return column < crossed() ? Mark::Held : Mark::Broken;
}

QString markLetter(Mark mark)
{
    if (mark == Mark::Blank)
        return {};
    return mark == Mark::Held ? u"O"_s : u"X"_s;
}
