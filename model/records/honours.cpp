#include "model/records/honours.h"

#include "model/rules/bridge.h"

Honours Honours::of(const Snapshot &game, const Achievements &achievements)
{
    const QDate today = achievements.today();
    Honours honours{today, achievements.stateOf(today) > DayState::Begun};
    // The rest is not shown in mid-walk, and counting a streak at every step would be slow.
    if (!game.counts || game.status == GameStatus::Walking)
        return honours;
    const int run = game.isOnTime ? Streak::of(achievements.days, *game.day).current : 0;
    if (game.score.won)
        honours.streak = run;
    if (!game.isOver() && Streak::isLongEnough(run) && game.day->daysTo(today) <= 1)
        honours.streakAtStake = run;
    honours.isPastDay = game.day && !game.isOnTime && game.score.won;
    honours.isNewMedal = game.isOver() && achievements.medals.value(game.trail.length) == game.id;
    honours.nextMedal = game.day ? std::nullopt : achievements.nextMedal();
    honours.completesLadder = honours.isNewMedal && achievements.newestMedal == game.id
                              && achievements.medals.size() == Bridge::lengthCount;
    return honours;
}
