#include "model/match/snapshot.h"

#include "model/match/match.h"

#include <algorithm>
#include <utility>

namespace {

QList<Seat> seatsOf(const Match &match)
{
    const Party &party = *match.party;
    const Game &game = match.game;
    QList<Seat> seats;
    for (const QString &name : party.names())
        seats.append({name.left(Party::maxNameUnits)});
    int shown = 0;
    for (int index = 0; index < game.attemptCount(); ++index) {
        const Attempt attempt = game.attempts().at(index);
        const int reached = std::max(shown, attempt.crossed + (attempt.fall ? 1 : 0));
        Seat &seat = seats[party.seatOfAttempt(index)];
        seat.columnsFound += reached - std::exchange(shown, reached);
        seat.falls += attempt.fall ? 1 : 0;
        seat.slips += attempt.fall == Fall::Slip ? 1 : 0;
    }
    for (int seat = 0; seat < party.size(); ++seat)
        seats[seat].wins =
            match.series.earlierWins.value(seat) + (party.seatThatCrossed(game) == seat ? 1 : 0);
    // From this game's order of play back to the first round's.
    const int first = seatOfAttempt(0, party.size(), match.series.round);
    std::rotate(seats.begin(), seats.end() - first, seats.end());
    return seats;
}

} // namespace

Snapshot Snapshot::of(const Match &match, QDate today)
{
    const Game &game = match.game;
    const std::optional<QDate> day = match.dayAsOf(today);
    QList<Command> allowed;
    std::ranges::copy_if(allCommands, std::back_inserter(allowed),
                         [&](Command command) { return game.allows(command); });
    return {.id = match.id,
            .status = game.status(),
            .allowed = allowed,
            .commandCount = game.commands().size(),
            .trail = game.trail(),
            .score = game.score(),
            .memory = game.memoryRate(),
            .bestDistance = std::ranges::max(game.attempts(), {}, &Attempt::crossed).crossed,
            .code = match.code ? match.code->toString() : QString(),
            .tag = match.tag,
            .counts = match.counts(),
            .isPractice = match.counting() == Counting::Practice,
            .today = today,
            .day = day,
            .isOnTime = day && isOnTimeFor(*day, match.startedAt),
            .isAfterItsWeek = day && ::isAfterItsWeek(*day, match.startedAt),
            .seats = match.party ? seatsOf(match) : QList<Seat>(),
            .round = match.series.round};
}

bool Snapshot::hadTurn(int seat) const
{
    return seats.at(seat).falls > 0 || (seat == currentSeat() && status != GameStatus::GaveUp);
}

Review Review::of(const Match &match, QDate today)
{
    const Game &game = match.game;
    return {Snapshot::of(match, today), game.attempts(),
            game.bridge().safeLanes().first(game.columnsShown())};
}

Trail Review::trail(int index) const
{
    return Trail::of(attempts.at(index), game.trail.length, shownLanes);
}

int Review::firstToShow() const
{
    const auto slip = std::ranges::find(attempts, Fall::Slip, &Attempt::fall);
    return slip == attempts.end() ? 0 : static_cast<int>(slip - attempts.begin());
}
