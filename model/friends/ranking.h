#pragma once

#include "model/friends/person.h"

/// What has been pasted of one bridge, and who wears a crown there.
struct Contest
{
    QList<FriendResult> pasted = {};
    QList<Person> crowned = {};
};

/// Everyone's results on one bridge, the best first. Crossing beats giving up, and then the higher
/// memory rate wins; or fewer slips, if some result has no rate.
struct Ranking
{
    enum class Reason { Crossing, Rate, Slips };

    struct Entry
    {
        FriendResult result;
        Person person;
        bool wearsCrown = false;
        int place = 1; ///< Equals share one.
    };

    /// `results` are those on one bridge, and `crowned` the champions of the week before its own.
    static Ranking of(const Results &results, const QList<Person> &crowned = {});

    std::optional<Entry> me() const;

    /// What tells the first two apart, or makes them equal. It needs two.
    Reason reason() const;

    QList<Entry> entries;
};
