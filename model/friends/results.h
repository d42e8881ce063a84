#pragma once

#include "model/friends/friendresult.h"

/// What the player's shared results are signed with on this computer.
struct Identity
{
    /// False without a name.
    bool hasNameOn(const FriendResult &text) const;

    QString name = {}; ///< Empty for none.
    QString tag = {};
};

/// All that a table is made from. The order within each list makes no difference.
struct Results
{
    /// Whether this computer's tag is on a result that differs from its own game on that bridge.
    bool isMyTagInUseElsewhere() const;

    /// The tagged texts among `pasted` that tell of the player's own games.
    QList<FriendResult> copiesOfOwn() const;

    /// The player's games with the name and the tag that friends have seen on them, or will see.
    QList<FriendResult> signedGames() const;

    /// How many of the player's games count here, though no pasted chat has held them.
    int countUnposted() const;

    QList<FriendResult> pasted = {}; ///< Every different text, the player's own too.
    QList<FriendResult> own = {}; ///< The player's games, at most one on a bridge, without a name.
    Identity me = {};
};
