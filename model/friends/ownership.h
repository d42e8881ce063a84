#pragma once

#include "model/friends/results.h"
#include "model/friends/senders.h"

/// The one answer to "is this result mine?". whoIsWho() builds the player's row from it.
class Ownership
{
public:
    explicit Ownership(const Results &results);

    /// Whether a pasted text tells of one of the player's games, or comes from their computer.
    bool isMine(const FriendResult &text) const;

    /// The first half of that.
    bool isCopyOfMyGame(const FriendResult &text) const;

    /// The player's games with the name and the tag that friends have seen on them, or will see.
    QList<FriendResult> signedGames() const;

    /// The bridges of the player's games that count here, though no pasted chat has held them.
    QList<BridgeCode> unposted() const;

private:
    bool isTagShared(const FriendResult &text) const;
    FriendResult asSeen(const FriendResult &game) const;

    Results m_results;
    QHash<BridgeCode, FriendResult> m_games;
    QSet<QString> m_tags; ///< This computer's, and those of the player's games.
    Senders m_sendersInTime;
    Senders m_allSenders;
    QHash<BridgeCode, FriendResult> m_bestCopies;
};
