#include "model/snapshot.h"

#include "model/match.h"

#include <algorithm>

namespace {

QList<Seat> seatsOf(const Party &party, const Game &game)
{
    QList<Seat> seats;
    for (int seat = 0; seat < party.size(); ++seat)
        seats.append({party.names().at(seat).left(Party::maxNameUnits), party.falls(game, seat)});
    return seats;
}

} // namespace

Snapshot Snapshot::of(const Match &match)
{
    const Game &game = match.game;
    QList<Command> allowed;
    std::ranges::copy_if(allCommands, std::back_inserter(allowed),
                         [&](Command command) { return game.allows(command); });
    return {.id = match.id,
            .status = game.status(),
            .allowed = allowed,
            .commandCount = game.commands().size(),
            .trail = game.trail(),
            .score = game.score(),
            .columnsShown = game.columnsShown(),
            .bestDistance = std::ranges::max(game.attempts(), {}, &Attempt::crossed).crossed,
            .code = match.code ? match.code->toString() : QString(),
            .day = match.day,
            .seats = match.party ? seatsOf(*match.party, game) : QList<Seat>()};
}

Review Review::of(const Match &match)
{
    const Game &game = match.game;
    return {Snapshot::of(match), game.attempts(),
            game.bridge().safeLanes().first(game.columnsShown())};
}

Trail Review::trail(int index) const
{
    return Trail::of(attempts.at(index), game.trail.length, shownLanes);
}
