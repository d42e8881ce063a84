#pragma once

#include "model/match/match.h"

/// Sets up new matches. Chance and the time are passed in, so that tests can fix both.
class MatchMaker
{
public:
    using Random = std::function<quint32()>;
    using Clock = std::function<QDateTime()>;

    /// A `pattern` replaces chance in the bridges of ordinary games.
    MatchMaker(Random random, Clock clock, std::optional<QList<Lane>> pattern = {});

    /// Uses the system's random source and clock.
    static MatchMaker system(std::optional<QList<Lane>> pattern);

    /// The same maker, whose matches carry the tag that this computer has when they begin.
    MatchMaker tagging(const std::function<QString()> &tag) const;

    Match ordinary(int length) const;
    Match relay(int length, const Party &party) const;

    /// A new bridge for whoever played `last`. In a party that is the next round.
    Match next(int length, const Match &last) const;

    /// A round of a party that goes on. The names and the wins are in the order of the seats, and
    /// each round starts one seat later than the one before.
    Match continued(int length, const Party &seats, Series series) const;
    Match fromCode(BridgeCode code) const;
    Match daily() const;

    const Clock &clock() const { return m_clock; }
    QDateTime now() const { return m_clock(); }
    QDate today() const { return dateInKorea(now()); }

private:
    Match begin(const Bridge &bridge, std::optional<BridgeCode> code) const;

    Random m_random;
    Clock m_clock;
    std::optional<QList<Lane>> m_pattern;
    std::function<QString()> m_tag = [] { return QString(); };
};
