#pragma once

#include "model/match/bridgecode.h"
#include "model/rules/memoryrate.h"
#include "model/rules/score.h"

struct Match;
struct Snapshot;

/// Someone's finished game, as their shared text tells it. Nothing else of a chat is kept.
struct FriendResult
{
    /// The player's own game in the same form, with no name.
    static FriendResult of(BridgeCode code, const Snapshot &game);
    static FriendResult of(BridgeCode code, const Score &score, const MemoryRate &rate);

    /// Unset unless there is a match, and it is over and counts.
    static std::optional<FriendResult> ofOwn(const std::optional<Match> &match);

    /// Whether some game on that bridge ends with these counts, and the tag is one that a computer
    /// can have.
    bool isPossible() const;

    /// Of two results from one sender the lower counts, so a second try gains nothing.
    bool isLowerThan(const FriendResult &other) const;

    /// On the same bridge and with the same counts, as far as both have them.
    bool hasFiguresOf(const FriendResult &other) const;

    /// Unset if the text did not tell.
    std::optional<MemoryRate> rate() const;

    bool operator==(const FriendResult &) const = default;

    BridgeCode code;
    QString name; ///< Empty if they gave none.
    Score score;
    std::optional<int> recalls = {}; ///< Releases before 1.2 did not share it.
    QString tag = {};                ///< Releases before 1.3 did not share it.
    bool isAfterItsWeek = false;     ///< A day's bridge that was started after its week had ended.
};
