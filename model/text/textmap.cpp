#include "model/text/textmap.h"

#include <QStringList>

using namespace Qt::StringLiterals;

namespace {

QString row(const Trail &trail, Lane lane)
{
    QStringList cells;
    for (int column = 0; column < trail.steps.size(); ++column)
        cells.append(markLetter(trail.mark(lane, column)).leftJustified(1));
    return "[ "_L1 + cells.join(" | "_L1) + " ]"_L1;
}

} // namespace

QString textMap(const Trail &trail)
{
    return row(trail, Lane::Up) + u'\n' + row(trail, Lane::Down);
}
