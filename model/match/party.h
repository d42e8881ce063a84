#pragma once

#include "model/rules/errors.h"

#include <QStringList>

class Game;

namespace Errors {
inline constexpr Error BadPartySize{QT_TRANSLATE_NOOP("Errors", "A party takes 2 to 8 players.")};
inline constexpr Error EmptyName{QT_TRANSLATE_NOOP("Errors", "Every player needs a name.")};
inline constexpr Error LongName{
    QT_TRANSLATE_NOOP("Errors", "A name can have up to 20 characters.")};
inline constexpr Error RepeatedName{QT_TRANSLATE_NOOP("Errors", "Two players have the same name.")};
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
    QList<int> earlierWins = {}; ///< In this game's order of play. Empty in the first round.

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

    struct BadName
    {
        int seat;
        Error error;
        std::optional<int> repeatedSeat = {}; ///< The earlier seat with the same name.
    };

    /// Seats the players in the given order. Throws InvalidInput for a bad size or name.
    explicit Party(const QStringList &names);

    /// For names that were stored, perhaps when fewer were refused. Throws only for what no release
    /// has taken.
    static Party stored(const QStringList &names);

    /// From this length on, everyone has a turn in nine flawless games of ten.
    static int fairLength(int players);

    /// One spelling for all that look alike: composed Hangul, single spaces and nothing invisible,
    /// but for what holds an emoji together.
    static QString plainName(const QString &name);

    /// The plain name, cut to the length that is allowed. Empty if nothing of it can be seen.
    static QString shortened(const QString &name);

    /// The first name that is empty, too long or a repeat.
    static std::optional<BadName> findBadName(const QStringList &names);

    /// The same players in a random order, since a seat's chance of crossing depends on its place.
    Party shuffled(quint32 seed) const;

    /// The same order, begun one seat on.
    Party rotated() const;

    const QStringList &names() const { return m_names; }
    int size() const { return static_cast<int>(m_names.size()); }

    /// A party is stored in its own game's order of play, so these count seats as in a first round.
    int seatOfAttempt(int index) const { return ::seatOfAttempt(index, size(), 1); }
    int currentSeat(const Game &game) const;
    std::optional<int> seatThatCrossed(const Game &game) const;

    bool operator==(const Party &) const = default;

private:
    Party() = default;

    QStringList m_names;
};
