#pragma once

#include "model/rules/score.h"

#include <QDateTime>
#include <QMap>
#include <QUuid>

#include <optional>

class BridgeCode;
struct Match;

QDate mondayOf(QDate day);

/// What came of a day's bridge.
enum class DayState { Unplayed, Begun, GivenUp, Late, Crossed, Perfect };

/// The days that are not Unplayed.
using Days = QMap<QDate, DayState>;

bool isOnTimeFor(QDate day, const QDateTime &startedAt);
bool isAfterItsWeek(QDate day, const QDateTime &startedAt);

/// From the first solo play of that day's bridge. `result` is unset while that is unfinished.
DayState dayStateOf(QDate day, const QDateTime &startedAt, const std::optional<Score> &result);

/// Runs of days that were crossed on time. They are derived from the games, and never stored.
struct Streak
{
    static Streak of(const Days &days, QDate today);

    int current = 0; ///< Ends today, or yesterday while today's bridge is not finished.
    int best = 0;
};

/// What the player has achieved as of `now`: the daily bridges, and so the streak, and the medals.
struct Standing
{
    QDate today() const;
    DayState stateOf(QDate day) const { return days.value(day, DayState::Unplayed); }
    Streak streak() const { return Streak::of(days, today()); }

    /// One longer than the longest medal. There is none before the first, or after the top.
    std::optional<int> nextMedal() const;

    /// Takes a match into account, whether or not it was before.
    void enter(const Match &match);

    /// For a first solo play. `result` is unset while that is unfinished.
    void enterPlay(BridgeCode code, const QDateTime &startedAt, const std::optional<Score> &result);

    /// Call it in the order in which the games were won.
    void enterMedal(int length, QUuid game);

    bool operator==(const Standing &) const = default;

    QDateTime now;
    Days days = {};
    std::optional<int> longestPerfect = {};
    QMap<int, QUuid> medals = {}; ///< By length, the first game crossed with perfect memory.
    QUuid newestMedal = {};
};
