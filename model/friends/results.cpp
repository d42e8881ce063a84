#include "model/friends/results.h"

#include "model/friends/senders.h"

#include <algorithm>

namespace {

QHash<BridgeCode, FriendResult> byBridge(const QList<FriendResult> &games)
{
    QHash<BridgeCode, FriendResult> found;
    for (const FriendResult &game : games)
        found.insert(game.code, game);
    return found;
}

/// As this computer would copy it now. A game from before release 1.3 has no tag of its own.
FriendResult signedBy(const Identity &me, FriendResult game)
{
    game.name = me.name;
    game.tag = game.tag.isEmpty() ? me.tag : game.tag;
    return game;
}

/// What the tags of the player's games are seen on, those games included.
Senders sendersOfOwnTags(const Results &results)
{
    QList<FriendResult> seen;
    QSet<QString> tags;
    for (const FriendResult &game : results.own) {
        seen.append(signedBy(results.me, game));
        tags.insert(seen.last().tag);
    }
    std::ranges::copy_if(results.pasted, std::back_inserter(seen),
                         [&](const FriendResult &text) { return tags.contains(text.tag); });
    return Senders(seen);
}

bool isCopyOf(const FriendResult &game, const FriendResult &text, const Identity &me,
              const Senders &senders)
{
    if (text.tag.isEmpty() || !text.hasFiguresOf(game))
        return false;
    const bool isOldGameSharedFromElsewhere = game.tag.isEmpty() && me.hasNameOn(text);
    const bool hasItsTag = text.tag == signedBy(me, game).tag;
    const bool isClassmatesWithMyFigures =
        senders.isShared(text.tag) && !text.name.isEmpty() && !me.hasNameOn(text);
    return isOldGameSharedFromElsewhere || (hasItsTag && !isClassmatesWithMyFigures);
}

} // namespace

bool Identity::hasNameOn(const FriendResult &text) const
{
    return !name.isEmpty() && nameKey(text.name) == nameKey(name);
}

bool Results::isMyTagInUseElsewhere() const
{
    const QHash<BridgeCode, FriendResult> games = byBridge(own);
    return std::ranges::any_of(pasted, [&](const FriendResult &text) {
        const auto game = games.constFind(text.code);
        return text.tag == me.tag && game != games.cend() && signedBy(me, *game).tag == me.tag
               && !text.hasFiguresOf(*game);
    });
}

QList<FriendResult> Results::copiesOfOwn() const
{
    const QHash<BridgeCode, FriendResult> games = byBridge(own);
    const Senders senders = sendersOfOwnTags(*this);
    QList<FriendResult> copies;
    std::ranges::copy_if(pasted, std::back_inserter(copies), [&](const FriendResult &text) {
        const auto game = games.constFind(text.code);
        return game != games.cend() && isCopyOf(*game, text, me, senders);
    });
    return copies;
}

/// Of several copies of a game, one under the player's present name tells how it is signed.
QList<FriendResult> Results::signedGames() const
{
    QList<FriendResult> copies = copiesOfOwn();
    std::ranges::sort(copies, {}, [this](const FriendResult &copy) {
        return std::tuple(me.hasNameOn(copy), copy.name, copy.tag);
    });
    const QHash<BridgeCode, FriendResult> bestCopies = byBridge(copies);
    QList<FriendResult> games;
    for (const FriendResult &game : own) {
        const FriendResult seen = bestCopies.value(game.code, signedBy(me, game));
        games.append(game);
        games.last().name = seen.name;
        games.last().tag = seen.tag;
    }
    return games;
}

int Results::countUnposted() const
{
    const CopyIndex texts(pasted);
    const QList<FriendResult> games = signedGames();
    int unposted = 0;
    for (qsizetype game = 0; game < own.size(); ++game) {
        const bool isPosted = texts.hasCopyOf(games[game]) || texts.hasCopyOf(own[game]);
        unposted += isPosted || own[game].isAfterItsWeek ? 0 : 1;
    }
    return unposted;
}
