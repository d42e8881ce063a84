#include "model/records/achievements.h"

#include "model/match/match.h"

namespace {

DayState dayStateOf(QDate day, const QDateTime &startedAt, const std::optional<Score> &result)
{
    if (!result)
        return DayState::Begun;
    if (!result->won)
        return DayState::GivenUp;
    if (!isOnTimeFor(day, startedAt))
        return DayState::Late;
    return result->isPerfect() ? DayState::Perfect : DayState::Crossed;
}

} // namespace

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

QDate Achievements::today() const
{
    return dateInKorea(now);
}

std::optional<int> Achievements::longestMedal() const
{
    return medals.isEmpty() ? std::nullopt : std::optional(medals.lastKey());
}

std::optional<int> Achievements::nextMedal() const
{
    const int above = longestMedal().value_or(0) + 1;
    return Bridge::isValidLength(above) ? std::optional(above) : std::nullopt;
}

void Achievements::enter(const Match &match)
{
    if (!match.counts() || !match.isBegun())
        return;
    const Game &game = match.game;
    enterPlay(*match.code, match.startedAt,
              game.isOver() ? std::optional(game.score()) : std::nullopt);
    if (game.isOver() && game.score().isPerfect())
        enterMedal(game.bridge().length(), match.id);
}

void Achievements::enterPlay(BridgeCode code, const QDateTime &startedAt,
                             const std::optional<Score> &result)
{
    if (const std::optional<QDate> day = code.dayAsOf(today());
        day && stateOf(*day) <= DayState::Begun)
        days[*day] = dayStateOf(*day, startedAt, result);
}

void Achievements::enterMedal(int length, QUuid game)
{
    if (medals.contains(length))
        return;
    medals.insert(length, game);
    newestMedal = game;
}
