#include "model/friends/ranking.h"

#include "model/friends/places.h"

namespace {

bool allHaveRates(const QList<Ranking::Entry> &entries)
{
    return std::ranges::all_of(
        entries, [](const Ranking::Entry &entry) { return entry.result.rate().has_value(); });
}

} // namespace

Ranking Ranking::of(const Results &results, const QList<Person> &crowned)
{
    Ranking ranking;
    for (const Person &person : whoIsWho(results)) {
        if (!person.results.isEmpty())
            ranking.entries.append({person.results.first(), person, person.isAmong(crowned)});
    }
    const bool byRate = allHaveRates(ranking.entries);
    givePlaces(ranking.entries, [byRate](const Entry &one, const Entry &other) {
        const Score &mine = one.result.score;
        const Score &theirs = other.result.score;
        if (mine.won != theirs.won)
            return mine.won;
        return byRate ? one.result.rate()->permille() > other.result.rate()->permille()
                      : mine.slips < theirs.slips;
    });
    return ranking;
}

std::optional<Ranking::Entry> Ranking::me() const
{
    const auto found =
        std::ranges::find_if(entries, [](const Entry &entry) { return entry.person.isMe; });
    return found == entries.end() ? std::nullopt : std::optional(*found);
}

Ranking::Reason Ranking::reason() const
{
    if (entries.at(0).result.score.won != entries.at(1).result.score.won)
        return Reason::Crossing;
    return allHaveRates(entries) ? Reason::Rate : Reason::Slips;
}
