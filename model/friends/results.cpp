#include "model/friends/results.h"

#include "model/friends/senders.h"

#include <algorithm>

bool Identity::hasNameOn(const FriendResult &text) const
{
    return !name.isEmpty() && nameKey(text.name) == nameKey(name);
}

FriendResult Identity::sign(FriendResult game) const
{
    game.name = name;
    game.tag = game.tag.isEmpty() ? tag : game.tag;
    return game;
}

bool Results::isMyTagInUseElsewhere() const
{
    const QHash<BridgeCode, FriendResult> games = byBridge(own);
    return std::ranges::any_of(pasted, [&](const FriendResult &text) {
        const auto game = games.constFind(text.code);
        return text.tag == me.tag && game != games.cend() && me.sign(*game).tag == me.tag
               && !text.hasFiguresOf(*game);
    });
}

QHash<BridgeCode, FriendResult> byBridge(const QList<FriendResult> &results)
{
    QHash<BridgeCode, FriendResult> found;
    for (const FriendResult &result : results)
        found.insert(result.code, result);
    return found;
}
