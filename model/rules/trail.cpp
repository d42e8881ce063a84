#include "model/rules/trail.h"

using namespace Qt::StringLiterals;

Trail Trail::of(Attempt attempt, int length, const QList<Lane> &safeLanes)
{
    Trail trail{length, safeLanes.first(attempt.crossed), attempt.fall};
    if (attempt.fall)
        trail.steps.append(otherLane(safeLanes.at(attempt.crossed)));
    else if (attempt.crossed < length)
        trail.nextColumn = attempt.crossed;
    return trail;
}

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
