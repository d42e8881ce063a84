#include "model/friends/ownership.h"

#include <algorithm>

namespace {

enum class Late { LeftOut, Included };

Results withoutDisownedGames(Results results)
{
    results.own.removeIf([&](const FriendResult &game) { return results.me.disowns(game.tag); });
    return results;
}

QSet<QString> tagsOf(const Results &results)
{
    QSet<QString> tags = {results.me.tag};
    for (const FriendResult &game : results.own)
        tags.insert(game.tag);
    return tags;
}

/// Who has used those tags, the player included.
Senders sendersUnder(const QSet<QString> &tags, const Results &results, Late late)
{
    QList<FriendResult> seen = results.pasted;
    for (const FriendResult &game : results.own)
        seen.append(results.me.sign(game));
    seen.removeIf([&](const FriendResult &result) {
        return !tags.contains(result.tag) || (result.isAfterItsWeek && late == Late::LeftOut);
    });
    return Senders(seen);
}

} // namespace

Ownership::Ownership(const Results &results)
    : m_results(withoutDisownedGames(results))
    , m_games(byBridge(m_results.own))
    , m_tags(tagsOf(m_results))
    , m_sendersInTime(sendersUnder(m_tags, m_results, Late::LeftOut))
    , m_allSenders(sendersUnder(m_tags, m_results, Late::Included))
{
    // Of several copies of a game, one under the player's present name tells how it is signed.
    QList<FriendResult> copies = results.pasted;
    copies.removeIf(
        [this](const FriendResult &text) { return text.tag.isEmpty() || !isCopyOfMyGame(text); });
    std::ranges::sort(copies, {}, [&](const FriendResult &copy) {
        return std::tuple(results.me.hasNameOn(copy), copy.name, copy.tag);
    });
    m_bestCopies = byBridge(copies);
}

/// The tag of an imported game may be in other hands by now, so there the name has to match too.
bool Ownership::isMine(const FriendResult &text) const
{
    const Identity &me = m_results.me;
    if (isCopyOfMyGame(text))
        return true;
    if (text.tag.isEmpty() || !m_tags.contains(text.tag))
        return false;
    return (text.tag == me.tag && !isTagShared(text)) || nameKey(text.name) == nameKey(me.name);
}

bool Ownership::isCopyOfMyGame(const FriendResult &text) const
{
    const Identity &me = m_results.me;
    const auto game = m_games.constFind(text.code);
    if (game == m_games.cend() || !text.hasFiguresOf(*game))
        return false;
    if (text.tag.isEmpty()) // From a release before 1.3.
        return text.name.isEmpty() || nameKey(text.name) == nameKey(asSeen(*game).name);
    if (text.isAfterItsWeek != game->isAfterItsWeek)
        return false;
    const bool isOldGameSharedFromElsewhere = game->tag.isEmpty() && me.hasNameOn(text);
    const bool isClassmatesWithMyFigures =
        isTagShared(text) && !text.name.isEmpty() && !me.hasNameOn(text);
    return isOldGameSharedFromElsewhere
           || (text.tag == me.sign(*game).tag && !isClassmatesWithMyFigures);
}

/// A late result is no evidence about one that came in time.
bool Ownership::isTagShared(const FriendResult &text) const
{
    return (text.isAfterItsWeek ? m_allSenders : m_sendersInTime).isShared(text.tag);
}

FriendResult Ownership::asSeen(const FriendResult &game) const
{
    const FriendResult copy = m_bestCopies.value(game.code, m_results.me.sign(game));
    FriendResult seen = game;
    seen.name = copy.name;
    seen.tag = copy.tag;
    return seen;
}

QList<FriendResult> Ownership::signedGames() const
{
    QList<FriendResult> games;
    for (const FriendResult &game : m_results.own)
        games.append(asSeen(game));
    return games;
}

QList<BridgeCode> Ownership::unposted() const
{
    QList<BridgeCode> codes;
    for (const FriendResult &game : m_results.own) {
        if (!game.isAfterItsWeek)
            codes.append(game.code);
    }
    for (const FriendResult &text : m_results.pasted) {
        if (isCopyOfMyGame(text))
            codes.removeOne(text.code);
    }
    return codes;
}
