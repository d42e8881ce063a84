#pragma once

#include "model/match/snapshot.h"
#include "model/records/achievements.h"

/// What one game means for the player's achievements.
struct Honours
{
    static Honours of(const Snapshot &game, const Achievements &achievements);

    bool operator==(const Honours &) const = default;

    QDate today = {};
    bool isTodayDone = false; ///< Today's bridge has its result.
    int streak = 0;           ///< For a day that was won on time: the run of days that it ends.
    int streakAtStake = 0;    ///< After a fall: the streak that giving up would end, if any.
    bool isPastDay = false;   ///< A past day was won, which mends no streak.
    bool isNewMedal = false;
    bool completesLadder = false;
    std::optional<int> nextMedal = {};
};
