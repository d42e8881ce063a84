#include "model/records/days.h"

#include "model/match/bridgecode.h"

DayState dayStateOf(QDate day, const QDateTime &startedAt, const std::optional<Score> &result)
{
    if (!result)
        return DayState::Begun;
    if (!result->won)
        return DayState::GivenUp;
    if (dateInKorea(startedAt) > day)
        return DayState::Late;
    return result->isPerfect() ? DayState::Perfect : DayState::Crossed;
}

Streak Streak::of(const Days &days, QDate today)
{
    const bool todayIsOpen = days.value(today, DayState::Unplayed) <= DayState::Begun;
    const QDate end = todayIsOpen ? today.addDays(-1) : today;
    Streak streak;
    int run = 0;
    QDate last;
    for (auto day = days.begin(); day != days.end(); ++day) {
        if (day.value() < DayState::Crossed)
            continue;
        run = last.addDays(1) == day.key() ? run + 1 : 1;
        last = day.key();
        streak.best = std::max(streak.best, run);
        if (last == end)
            streak.current = run;
    }
    return streak;
}

QDate Standing::today() const
{
    return dateInKorea(now);
}
