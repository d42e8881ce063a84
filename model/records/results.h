#pragma once

#include "model/records/friendresult.h"

/// What the player's shared results are signed with on this computer.
struct Identity
{
    QString name = {}; ///< Empty for none.
    QString tag = {};
};

/// All that a table is made from. The order within each list makes no difference.
struct Results
{
    QList<FriendResult> pasted = {};  ///< Every different text, the player's own too.
    QList<FriendResult> removed = {}; ///< Those of removed friends, so that their copies stay out.
    QList<FriendResult> own = {}; ///< The player's games, at most one on a bridge, without a name.
    Identity me = {};
};
