#pragma once

#include "model/match/snapshot.h"

#include <array>

namespace Errors {
inline constexpr Error NoEmptySeat{
    QT_TRANSLATE_NOOP("Errors", "All eight seats are taken. Remove a player to add another.")};
} // namespace Errors

/// The eight seats of a party that is being put together. Names may still be too long or repeated.
class Lineup
{
public:
    Lineup() = default;

    /// The players of that round, in their seats and with their wins.
    explicit Lineup(const Snapshot &lastRound);

    QString nameIn(int seat) const { return m_seats.at(seat).name; }
    int winsIn(int seat) const { return m_seats.at(seat).wins.value_or(0); }

    QList<int> takenSeats() const { return seatsWhere(false); }
    QList<int> emptySeats() const { return seatsWhere(true); }

    /// Of the taken seats, in their order.
    QStringList names() const;

    /// The round to come, and the wins of the taken seats. Unset if none of the last party is
    /// still seated, which makes this a new party.
    std::optional<Series> series() const;

    /// The wins stay, even while the name is empty: it may be about to be typed again.
    void rename(int seat, const QString &name) { m_seats.at(seat).name = name; }

    /// Seats newcomers in the empty seats, which must be enough.
    void add(const QStringList &names);
    void clear(int seat) { m_seats.at(seat) = {}; }

private:
    struct Place
    {
        QString name = {};
        std::optional<int> wins = {}; ///< Unset for a newcomer.
    };

    QList<int> seatsWhere(bool isEmpty) const;

    std::array<Place, Party::maxSize> m_seats;
    int m_round = 1;
};
