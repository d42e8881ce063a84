#include "model/friends/friendresult.h"

#include "model/match/match.h"
#include "model/match/snapshot.h"
#include "model/match/tag.h"

FriendResult FriendResult::of(BridgeCode code, const Snapshot &game)
{
    FriendResult result = of(code, game.score, game.memory);
    result.tag = game.tag;
    result.isAfterItsWeek = game.isAfterItsWeek;
    return result;
}

FriendResult FriendResult::of(BridgeCode code, const Score &score, const MemoryRate &rate)
{
    return {code, {}, score, static_cast<int>(rate.recalls)};
}

std::optional<FriendResult> FriendResult::ofOwn(const std::optional<Match> &match)
{
    if (!match || !match->game.isOver() || !match->counts())
        return std::nullopt;
    return of(*match->code, Snapshot::of(*match, dateInKorea(match->startedAt)));
}

bool FriendResult::isPossible() const
{
    constexpr int mostAttempts = 1'000'000;
    if (score.attempts > mostAttempts || !score.isPossible(code.length())
        || (!tag.isEmpty() && !Tag::isValid(tag)))
        return false;
    // Each attempt after the first begins with a recall, and has at most one for each column.
    const int retries = score.attempts - 1;
    return !recalls || (*recalls >= retries && *recalls <= retries * code.length());
}

bool FriendResult::isLowerThan(const FriendResult &other) const
{
    if (score.won != other.score.won)
        return other.score.won;
    if (recalls.has_value() != other.recalls.has_value())
        return recalls.has_value();
    const int mine = rate().value_or(MemoryRate()).permille();
    if (const int theirs = other.rate().value_or(MemoryRate()).permille(); mine != theirs)
        return mine < theirs;
    // The other terms only break ties, alike on every computer.
    return std::tuple(score.slips, score.attempts, recalls, name)
           > std::tuple(other.score.slips, other.score.attempts, other.recalls, other.name);
}

bool FriendResult::hasFiguresOf(const FriendResult &other) const
{
    return code == other.code && score == other.score
           && (!recalls || !other.recalls || recalls == other.recalls);
}

std::optional<MemoryRate> FriendResult::rate() const
{
    if (score.attempts == 1) // A game of one attempt has no recalls, whichever release shared it.
        return MemoryRate();
    return recalls ? std::optional(MemoryRate{*recalls - score.slips, *recalls}) : std::nullopt;
}
