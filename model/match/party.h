#pragma once

#include "model/rules/errors.h"

#include <QStringList>

class Game;

namespace Errors {
inline constexpr Error BadPartySize{QT_TRANSLATE_NOOP("Errors", "A party takes 2 to 8 players.")};
} // namespace Errors

/// The seat that makes an attempt, both counted from 0. Each retry passes to the next seat, and
/// each round starts one seat later than the round before.
constexpr int seatOfAttempt(int attempt, int seats, int round)
{
    return (attempt + round - 1) % seats;
}

/// Where a party's game stands in a run of games among the same players.
struct Series
{
    int round = 1;
    QList<int> earlierWins = {}; ///< In the order of the party's names. Empty for a new party.

    bool operator==(const Series &) const = default;
};

/// The turn rules of a relay: players sit in a fixed order, and each retry passes to the next
/// seat. Turns are read from a Game, which knows nothing of players.
class Party
{
public:
    static constexpr int minSize = 2;
    static constexpr int maxSize = 8;
    static constexpr int maxNameLength = 20;
    static constexpr int maxNameUnits = 20 * maxNameLength; ///< In UTF-16; an emoji takes up to 15.

    /// Seats the players in the given order. Throws InvalidInput for too few or too many. Text
    /// becomes a party through Names::party(), which checks the names.
    explicit Party(const QStringList &names);

    /// From this length on, everyone has a turn in nine flawless games of ten.
    static int fairLength(int players);

    /// The same players in a random order, since a seat's chance of crossing depends on its place.
    Party shuffled(quint32 seed) const;

    const QStringList &names() const { return m_names; }
    int size() const { return static_cast<int>(m_names.size()); }

    /// A party is stored in its own game's order of play, so these count seats as in a first round.
    int seatOfAttempt(int index) const { return ::seatOfAttempt(index, size(), 1); }
    int currentSeat(const Game &game) const;
    std::optional<int> seatThatCrossed(const Game &game) const;

    bool operator==(const Party &) const = default;

private:
    QStringList m_names;
};
