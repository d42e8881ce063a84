#include "model/match/partysetup.h"

#include "model/match/match.h"

#include <utility>

namespace {

/// A winner has played, also under a name that was mended for a round that never had a move.
void addWinners(QStringList &players, const Match &round)
{
    for (int seat = 0; const QString &name : round.party->names()) {
        if (round.series.earlierWins.value(seat++) > 0 && !players.contains(name))
            players.append(name);
    }
}

QList<PartyNames> partiesOn(QDate day, const QList<Match> &rounds)
{
    QList<PartyNames> parties;
    for (int lastNumber = 0; const Match &round : rounds) {
        const bool goesOn = std::exchange(lastNumber, round.series.round) < round.series.round;
        if (parties.isEmpty() || !goesOn)
            parties.emplace_back();
        PartyNames &party = parties.last();
        if (!round.game.commands().isEmpty() && dateInKorea(round.playedAt) == day)
            party.append(round.party->names());
        else if (!party.isEmpty())
            addWinners(party.last(), round);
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
