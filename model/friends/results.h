#pragma once

#include "model/friends/friendresult.h"

#include <QHash>

/// What the player's shared results are signed with on this computer.
struct Identity
{
    /// False without a name.
    bool hasNameOn(const FriendResult &text) const;

    /// Whether a game with that tag came with a copied disk, and so is not the player's.
    bool disowns(const QString &gamesTag) const
    {
        return !disownedTag.isEmpty() && gamesTag == disownedTag;
    }

    /// An own game as this computer would copy it now. One from before release 1.3 has no tag.
    FriendResult sign(FriendResult game) const;

    QString name = {}; ///< Empty for none.
    QString tag = {};
    /// That of whoever played here before the player said that they are someone else.
    QString disownedTag = {};
};

/// All that a table is made from. The order within each list makes no difference.
struct Results
{
    /// Whether this computer's tag is on a result that differs from its own game on that bridge.
    bool isMyTagInUseElsewhere() const;

    QList<FriendResult> pasted = {}; ///< Every different text, the player's own too.
    QList<FriendResult> own =
        {}; ///< The games played here, at most one on a bridge, without a name.
    Identity me = {};
};

/// Of several results on one bridge, the last.
QHash<BridgeCode, FriendResult> byBridge(const QList<FriendResult> &results);
