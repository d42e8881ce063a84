#include "model/text/turns.h"

#include "model/text/names.h"

#include <QSet>

namespace {

/// How often each text stands in a roster.
using Cells = QHash<QString, int>;

/// The cell that a player's name stands for, or an empty text. Two namesakes can sit together only
/// if something is added to a name, so "김민수2" stands for a "김민수" that is there twice.
QString cellOf(const QString &name, const Cells &cells)
{
    if (cells.contains(name))
        return name;
    for (qsizetype size = name.size() - 1; size >= 2; --size) {
        if (cells.value(name.first(size)) > 1)
            return name.first(size);
    }
    return {};
}

QSet<QString> thoseIn(const Cells &cells, const QStringList &names)
{
    QSet<QString> found;
    for (const QString &name : names) {
        if (const QString plain = Names::plain(name); !cellOf(plain, cells).isEmpty())
            found.insert(plain);
    }
    return found;
}

QSet<QString> playersFrom(const Cells &cells, const PartyNames &party)
{
    QSet<QString> players;
    for (const QStringList &round : party) {
        if (const QSet<QString> found = thoseIn(cells, round); 2 * found.size() > round.size())
            players += found;
    }
    return players;
}

} // namespace

std::set<Roster::Place> Turns::placesIn(const Roster &roster) const
{
    Cells cells;
    for (const Roster::Place place : roster.places())
        ++cells[roster.at(place)];
    QList<QSet<QString>> parties;
    for (const PartyNames &party : partiesToday)
        parties.append(playersFrom(cells, party));
    if (parties.isEmpty() || !seated.series())
        parties.emplace_back();
    parties.last() += thoseIn(cells, seated.names());

    Cells turns;
    for (const QSet<QString> &party : std::as_const(parties)) {
        for (const QString &name : party)
            ++turns[cellOf(name, cells)];
    }
    std::set<Roster::Place> struck;
    for (const Roster::Place place : roster.places()) {
        if (const auto left = turns.find(roster.at(place)); left != turns.end() && (*left)-- > 0)
            struck.insert(place);
    }
    return struck;
}
