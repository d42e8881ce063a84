#include "model/text/turns.h"

#include "model/text/names.h"

#include <QSet>

namespace {

QSet<QString> plainNames(const QStringList &names)
{
    QSet<QString> plain;
    for (const QString &name : names)
        plain.insert(Names::plain(name));
    return plain;
}

QSet<QString> playersFrom(const QSet<QString> &cells, const PartyNames &party)
{
    QSet<QString> players;
    for (const QStringList &round : party) {
        const QSet<QString> found = plainNames(round) & cells;
        if (2 * found.size() > round.size())
            players += found;
    }
    return players;
}

} // namespace

std::set<Roster::Place> Turns::placesIn(const Roster &roster) const
{
    QSet<QString> cells;
    for (const Roster::Place place : roster.places())
        cells.insert(roster.at(place));
    QList<QSet<QString>> parties;
    for (const PartyNames &party : partiesToday)
        parties.append(playersFrom(cells, party));
    if (parties.isEmpty() || !seated.series())
        parties.emplace_back();
    parties.last() += plainNames(seated.names());

    QHash<QString, int> turns;
    for (const QSet<QString> &party : std::as_const(parties)) {
        for (const QString &name : party)
            ++turns[name];
    }
    std::set<Roster::Place> struck;
    for (const Roster::Place place : roster.places()) {
        if (const auto left = turns.find(roster.at(place)); left != turns.end() && (*left)-- > 0)
            struck.insert(place);
    }
    return struck;
}
