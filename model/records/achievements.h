#pragma once

#include "model/match/days.h"
#include "model/rules/score.h"

#include <QMap>
#include <QUuid>

#include <optional>

class BridgeCode;
struct Match;

/// What came of a day's bridge.
enum class DayState { Unplayed, Begun, GivenUp, Late, Crossed, Perfect };

/// The days that are not Unplayed.
using Days = QMap<QDate, DayState>;

/// Runs of days that were crossed on time. They are derived from the games, and never stored.
struct Streak
{
    static Streak of(const Days &days, QDate today);

    /// A single day is no streak: it is neither shown nor protected.
    static constexpr bool isLongEnough(int days) { return days >= 2; }

    int current = 0; ///< Ends today, or yesterday while today's bridge is not finished.
    int best = 0;
};

/// What the player has achieved as of `now`: the daily bridges, and so the streak, and the medals.
struct Achievements
{
    QDate today() const;
    DayState stateOf(QDate day) const { return days.value(day, DayState::Unplayed); }
    Streak streak() const { return Streak::of(days, today()); }

    std::optional<int> longestMedal() const;

    /// One longer than the longest medal. There is none before the first, or after the top.
    std::optional<int> nextMedal() const;

    /// Takes a match into account, whether or not it was before.
    void enter(const Match &match);

    /// For a first solo play. `result` is unset while that is unfinished.
    void enterPlay(BridgeCode code, const QDateTime &startedAt, const std::optional<Score> &result);

    /// Call it in the order in which the games were won.
    void enterMedal(int length, QUuid game);

    bool operator==(const Achievements &) const = default;

    QDateTime now;
    Days days = {};
    QMap<int, QUuid> medals = {}; ///< By length, the first game crossed with perfect memory.
    QUuid newestMedal = {};
};
