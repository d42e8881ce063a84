#pragma once

#include <QStringList>

/// What the party's dialog starts out with.
struct PartySetup
{
    QStringList names;
    int length = 0;
    bool hasWins = false;    ///< Someone in the party that is playing has won a round.
    bool isMidRound = false; ///< That party is in mid-round, and starting will drop the round.
};

/// The seats of a party that is being put together. Names may still be empty, too long or repeated.
class Lineup
{
public:
    struct Seating
    {
        int count = 0; ///< How many of the list's names got a seat.
        int lastSeat = 0;
    };

    /// There are always enough seats for a party, though they may be empty.
    explicit Lineup(const QStringList &lastParty);

    QStringList names() const;
    int size() const { return static_cast<int>(m_seats.size()); }

    void add() { m_seats.append(Place()); }
    void remove(int seat);
    void rename(int seat, const QString &name);

    /// The list takes `seat` and the seats after it, but for those that were given a name here. A
    /// whole list also replaces what is left of the last party.
    Seating seatList(int seat, const QStringList &list);

private:
    struct Place
    {
        QString name = {};
        bool isNew = false; ///< Not left over from the last party.
    };

    QList<Place> m_seats;
};
