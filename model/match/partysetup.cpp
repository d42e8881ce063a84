#include "model/match/partysetup.h"

#include "model/match/match.h"

#include <utility>

namespace {

QList<PartyNames> partiesOn(QDate day, const QList<Match> &rounds)
{
    QList<PartyNames> parties;
    for (int lastNumber = 0; const Match &round : rounds) {
        const bool goesOn = std::exchange(lastNumber, round.series.round) < round.series.round;
        if (parties.isEmpty() || !goesOn)
            parties.emplace_back();
        if (!round.game.commands().isEmpty() && dateInKorea(round.playedAt) == day)
            parties.last().append(round.party->names());
    }
    return parties;
}

} // namespace

PartySetup PartySetup::after(const QList<Match> &rounds, QDate today)
{
    if (rounds.isEmpty())
        return {};
    const Snapshot last = Snapshot::of(rounds.last(), today);
    return {.lineup = Lineup(last),
            .partyLength = last.trail.length,
            .isMidRound = !last.isOver() && last.commandCount > 0,
            .partiesToday = partiesOn(today, rounds)};
}
