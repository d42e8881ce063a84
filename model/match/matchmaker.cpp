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

Match MatchMaker::regrouped(int length, const Party &party, const Match &last, bool keepsWins) const
{
    const QList<Seat> seats = Snapshot::of(last, today()).seats;
    const auto formerSeatOf = [&](const QString &name) {
        return std::ranges::find(seats, name, &Seat::name) - seats.begin();
    };
    QStringList names = party.names();
    std::ranges::stable_sort(names, {}, formerSeatOf);
    if (formerSeatOf(names.first()) == seats.size())
        return relay(length, party);

    Match match = ordinary(length);
    if (keepsWins) {
        match.series.round = last.series.round + (last.game.isOver() ? 1 : 0);
        const int first = seatOfAttempt(0, party.size(), match.series.round);
        std::rotate(names.begin(), names.begin() + first, names.end());
        for (const QString &name : std::as_const(names))
            match.series.earlierWins.append(seats.value(formerSeatOf(name)).wins);
    }
    match.party = Party(names);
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
