#pragma once

#include "model/match/partysetup.h"
#include "model/text/roster.h"

#include <set>

/// Who has had a turn: whoever is seated, and the players of today's parties.
struct Turns
{
    /// The cells to strike out. A name that stands twice is struck once for each party that it sat
    /// in. A round counts only if most of its players are in the roster, since another class may
    /// have a pupil of the same name.
    std::set<Roster::Place> placesIn(const Roster &roster) const;

    Lineup seated = {};
    QList<PartyNames> partiesToday = {}; ///< If the seated party goes on, it is the last of these.
};
