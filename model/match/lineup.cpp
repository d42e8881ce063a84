#include "model/match/lineup.h"

Lineup::Lineup(const Snapshot &lastRound)
    : m_round(lastRound.round + (lastRound.isOver() ? 1 : 0))
{
    for (int seat = 0; const Seat &player : lastRound.seats)
        m_seats.at(seat++) = {player.name, player.wins};
}

QList<int> Lineup::seatsWhere(bool isEmpty) const
{
    QList<int> seats;
    for (int seat = 0; seat < Party::maxSize; ++seat) {
        if (nameIn(seat).trimmed().isEmpty() == isEmpty)
            seats.append(seat);
    }
    return seats;
}

QStringList Lineup::names() const
{
    QStringList names;
    for (const int seat : takenSeats())
        names.append(nameIn(seat));
    return names;
}

std::optional<Series> Lineup::series() const
{
    Series series{m_round};
    bool goesOn = false;
    for (const int seat : takenSeats()) {
        series.earlierWins.append(winsIn(seat));
        goesOn |= m_seats.at(seat).wins.has_value();
    }
    return goesOn ? std::optional(series) : std::nullopt;
}

void Lineup::add(const QStringList &names)
{
    const QList<int> seats = emptySeats();
    for (int index = 0; index < names.size(); ++index)
        m_seats.at(seats.at(index)) = {names.at(index)};
}
