#pragma once

#include "model/match/bridgecode.h"
#include "model/rules/memoryrate.h"
#include "model/rules/score.h"

/// Someone's finished game, as their shared text tells it. Nothing else of a chat is kept.
struct FriendResult
{
    /// The player's own game in the same form, with no name.
    static FriendResult of(BridgeCode code, const Score &score, const MemoryRate &rate);

    /// Whether some game on that bridge ends with these counts, and the name is one a player can
    /// give.
    bool isPossible() const;

    /// Of two results under one name, the lower is kept, so a second try gains nothing.
    bool isLowerThan(const FriendResult &other) const;

    std::optional<MemoryRate> rate() const;

    bool operator==(const FriendResult &) const = default;

    BridgeCode code;
    QString name; ///< Empty if they gave none.
    Score score;
    std::optional<int> recalls = {}; ///< Releases before 1.2 did not share it.
};
