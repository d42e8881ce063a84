#include "model/match/lineup.h"

#include "model/match/party.h"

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

void Lineup::remove(int seat)
{
    m_seats.removeAt(seat);
    if (size() < Party::minSize)
        add();
}

void Lineup::rename(int seat, const QString &name)
{
    if (m_seats.at(seat).name != name)
        m_seats[seat] = {name, !name.trimmed().isEmpty()};
}

Lineup::Seating Lineup::seatList(int seat, const QStringList &list)
{
    Seating seating;
    for (int place = seat; place < Party::maxSize && seating.count < list.size(); ++place) {
        if (place == size())
            add();
        if (place > seat && m_seats.at(place).isNew)
            continue;
        m_seats[place] = {list.at(seating.count++), true};
        seating.lastSeat = place;
    }
    while (seat == 0 && list.size() >= Party::minSize && !m_seats.last().isNew)
        m_seats.removeLast();
    return seating;
}
