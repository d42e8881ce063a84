#include "model/friends/player.h"

#include <algorithm>

Person playerIn(const Results &table)
{
    const QList<Person> people = whoIsWho(table);
    return *std::ranges::find_if(people, &Person::isMe);
}

QList<FriendResult> textsOfFriendsIn(const Results &table)
{
    QList<FriendResult> texts;
    for (const Person &person : whoIsWho(table)) {
        if (!person.isMe)
            texts += person.texts;
    }
    return texts;
}

std::optional<FriendResult> mineElsewhere(const Results &table, BridgeCode code,
                                          const FetchBesideOwn &besideOwn)
{
    QList<FriendResult> candidates = playerIn(table).results.values();
    // In a lab, a classmate's result under the same tag can keep the player's out of their row.
    std::ranges::copy_if(table.pasted, std::back_inserter(candidates),
                         [&](const FriendResult &text) { return table.me.hasNameOn(text); });
    // A tag may be on several computers, so only what it sent under that name counts.
    const auto hasMet = [&](const FriendResult &text) {
        return std::ranges::any_of(besideOwn(text.tag), [&](const FriendResult &met) {
            return nameKey(met.name) == nameKey(text.name);
        });
    };
    const auto found = std::ranges::find_if(candidates, [&](const FriendResult &text) {
        return text.code == code && text.tag != table.me.tag && !hasMet(text);
    });
    return found == candidates.end() ? std::nullopt : std::optional(*found);
}
