#include "model/match/lineup.h"

#include "model/match/party.h"

#include <algorithm>
#include <functional>

Lineup::Lineup(const QStringList &lastParty)
{
    for (int seat = 0; seat < lastParty.size() || seat < Party::minSize; ++seat)
        m_seats.append({lastParty.value(seat)});
}

QStringList Lineup::names() const
{
    QStringList names;
    for (const Place &place : m_seats)
        names.append(place.name);
    return names;
}

int Lineup::firstFreeSeat() const
{
    return static_cast<int>(std::ranges::find_if(m_seats, &Place::isFree) - m_seats.begin());
}

QList<int> Lineup::seatsFrom(int seat) const
{
    QList<int> seats;
    for (int place = seat; place < Party::maxSize; ++place) {
        if (place == seat || m_seats.value(place).isFree)
            seats.append(place);
    }
    return seats;
}

bool Lineup::isLatecomer(int seat) const
{
    return seat == size() - 1 && std::ranges::all_of(m_seats.first(seat), &Place::isFree);
}

void Lineup::remove(int seat)
{
    m_seats.removeAt(seat);
    if (size() < Party::minSize)
        add();
}

void Lineup::rename(int seat, const QString &name)
{
    if (m_seats.at(seat).name != name)
        m_seats[seat] = {name, name.trimmed().isEmpty()};
}

int Lineup::seatList(int seat, const QStringList &list)
{
    const bool isNewParty = seat <= firstFreeSeat();
    const QList<int> seats = seatsFrom(seat).first(list.size());
    m_seats.resize(std::max(size(), seats.last() + 1));
    for (int index = 0; index < list.size(); ++index)
        m_seats[seats.at(index)] = {list.at(index), false};
    if (isNewParty)
        m_seats.removeIf(std::mem_fn(&Place::isFree));
    m_seats.resize(std::max(size(), Party::minSize));
    return seats.last();
}
