#include "model/friends/results.h"

#include "model/friends/senders.h"

#include <algorithm>

namespace {

FriendResult signedAs(FriendResult game, const QString &name, const QString &tag)
{
    game.name = name;
    game.tag = tag;
    return game;
}

FriendResult signedGame(const FriendResult &game, const Results &results, const Senders &senders)
{
    const Identity &me = results.me;
    const QString myKey = nameKey(me.name);
    // A game from before release 1.3 is shared with the tag of whichever computer copies it.
    const QString tag = game.tag.isEmpty() ? me.tag : game.tag;
    std::optional<FriendResult> underAnotherName;
    bool isTagMine = false;
    for (const FriendResult &text : results.pasted) {
        const bool isAboutIt = !text.tag.isEmpty() && text.hasFiguresOf(game);
        if (!isAboutIt && (text.tag != tag || isTagMine))
            continue;
        const bool hasMyName = !me.name.isEmpty() && nameKey(text.name) == myKey;
        if (isAboutIt && hasMyName && (text.tag == tag || game.tag.isEmpty()))
            return signedAs(game, text.name, text.tag);
        if (isAboutIt && text.tag == tag && !senders.isAmbiguous(text)
            && (!underAnotherName || underAnotherName->name < text.name))
            underAnotherName = text;
        isTagMine |= text.tag == tag && (isAboutIt || hasMyName);
    }
    return signedAs(game, underAnotherName ? underAnotherName->name : me.name,
                    isTagMine ? tag : me.tag);
}

} // namespace

bool Results::isMyTagInUseElsewhere() const
{
    return std::ranges::any_of(own, [this](const FriendResult &game) {
        const auto differs = [&](const FriendResult &text) {
            return text.tag == me.tag && text.code == game.code && !text.hasFiguresOf(game);
        };
        return (game.tag.isEmpty() || game.tag == me.tag) && std::ranges::any_of(pasted, differs);
    });
}

QList<FriendResult> Results::signedGames() const
{
    const Senders senders(pasted);
    QList<FriendResult> games;
    for (const FriendResult &game : own)
        games.append(signedGame(game, *this, senders));
    return games;
}
