#pragma once

#include <QStringList>

/// What the party's dialog starts out with.
struct PartySetup
{
    QStringList names;
    int length = 0;
    bool hasWins = false;    ///< Someone in the last party has won a round.
    bool isPlaying = false;  ///< That party is on the screen, so a latecomer is likeliest.
    bool isMidRound = false; ///< It is in mid-round, and starting will drop the round.
};

/// The seats of a party that is being put together. Names may still be empty, too long or repeated.
/// A seat is free until it has been given a name here, even if the last party's is still in it.
class Lineup
{
public:
    /// There are always enough seats for a party, though they may be empty.
    explicit Lineup(const QStringList &lastParty);

    QStringList names() const;
    int size() const { return static_cast<int>(m_seats.size()); }

    /// Party::maxSize if there is none.
    int firstFreeSeat() const;

    /// `seat` itself, and the free ones after it, those not yet added too.
    QList<int> seatsFrom(int seat) const;

    /// Whether `seat` is the last, and the only one with a new name.
    bool isLatecomer(int seat) const;

    void add() { m_seats.append(Place()); }
    void remove(int seat);
    void rename(int seat, const QString &name);

    /// Fills seatsFrom(seat), which must be enough, and returns the last that it filled. A list
    /// that begins no later than the first free seat replaces all that is left of the last party.
    int seatList(int seat, const QStringList &list);

private:
    struct Place
    {
        QString name = {};
        bool isFree = true;
    };

    QList<Place> m_seats;
};
