#include "model/match/matchmaker.h"

#include "model/match/snapshot.h"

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
    const Party &party = *last.party;
    QList<int> wins = last.series.earlierWins;
    wins.resize(party.size());
    if (const auto winner = party.seatThatCrossed(last.game))
        ++wins[*winner];
    wins.move(0, party.size() - 1);

    Match match = ordinary(length);
    match.party = party.rotated();
    match.series = {last.series.round + 1, wins};
    return match;
}

Match MatchMaker::regrouped(int length, const Party &party, const Match &last) const
{
    const QList<Seat> seats = Snapshot::of(last, today()).seats;
    Match match = relay(length, party);
    Series series{last.series.round + (last.game.isOver() ? 1 : 0)};
    for (const QString &name : match.party->names()) {
        const auto seat = std::ranges::find(seats, name, &Seat::name);
        series.earlierWins.append(seat == seats.end() ? 0 : seat->wins);
    }
    if (std::ranges::find_first_of(seats, party.names(), {}, &Seat::name) != seats.end())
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
