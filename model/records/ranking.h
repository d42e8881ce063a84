#pragma once

#include "model/records/friendresult.h"

/// Everyone's results on one bridge, the best first. Crossing beats giving up, and then the higher
/// memory rate wins; or fewer slips, if some result has no rate.
struct Ranking
{
    enum class Reason { Crossing, Rate, Slips };

    struct Entry
    {
        FriendResult result;
        bool isMe = false;
        int place = 1; ///< Equals share one.
    };

    static Ranking of(const std::optional<FriendResult> &mine, QList<FriendResult> friends);

    std::optional<Entry> me() const;

    /// What tells the first two apart, or makes them equal. It needs two.
    Reason reason() const;

    QList<Entry> entries;
};
