#include "model/match/matchmaker.h"

#include "model/match/lineup.h"

#include <QRandomGenerator>

MatchMaker::MatchMaker(Random random, Clock clock, std::optional<QList<Lane>> pattern)
    : m_random(std::move(random))
    , m_clock(std::move(clock))
    , m_pattern(std::move(pattern))
{
}

MatchMaker MatchMaker::system(std::optional<QList<Lane>> pattern)
{
    return {[] { return QRandomGenerator::system()->generate(); },
            [] { return QDateTime::currentDateTimeUtc(); }, std::move(pattern)};
}

MatchMaker MatchMaker::tagging(const std::function<QString()> &tag) const
{
    MatchMaker maker = *this;
    maker.m_tag = tag;
    return maker;
}

Match MatchMaker::ordinary(int length) const
{
    if (m_pattern)
        return begin(Bridge::fromPattern(length, *m_pattern), std::nullopt);
    return fromCode(BridgeCode(length, m_random()));
}

Match MatchMaker::relay(int length, const Party &party) const
{
    Match match = ordinary(length);
    match.party = party.shuffled(m_random());
    return match;
}

Match MatchMaker::next(int length, const Match &last) const
{
    if (!last.party)
        return ordinary(length);
    const Lineup seats(Snapshot::of(last, today()));
    return continued(length, Party(seats.names()), seats.series().value());
}

Match MatchMaker::continued(int length, const Party &seats, Series series) const
{
    QStringList names = seats.names();
    QList<int> &wins = series.earlierWins;
    const int first = seatOfAttempt(0, seats.size(), series.round);
    std::rotate(names.begin(), names.begin() + first, names.end());
    std::rotate(wins.begin(), wins.begin() + first, wins.end());

    Match match = ordinary(length);
    match.party = Party(names);
    match.series = series;
    return match;
}

Match MatchMaker::fromCode(BridgeCode code) const
{
    return begin(code.bridge(), code);
}

Match MatchMaker::daily() const
{
    Match match = fromCode(BridgeCode::daily(today()));
    match.day = match.code->day();
    return match;
}

Match MatchMaker::begin(const Bridge &bridge, std::optional<BridgeCode> code) const
{
    const QDateTime moment = now();
    return {.id = QUuid::createUuid(),
            .game = Game(bridge),
            .code = code,
            .startedAt = moment,
            .playedAt = moment,
            .tag = m_tag()};
}
