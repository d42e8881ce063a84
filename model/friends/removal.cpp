#include "model/friends/removal.h"

#include <algorithm>

Removal Removal::of(const Person &person, const QList<FriendResult> &all)
{
    Removal removal{person, textsOf(person, all)};
    QMap<QString, QString> names;
    for (const FriendResult &text : std::as_const(removal.texts))
        names.insert(nameKey(text.name), text.name);
    names.remove({});
    const auto isNamed = [&](const FriendResult &text) {
        return names.contains(nameKey(text.name));
    };
    removal.namesakesKept = static_cast<int>(std::ranges::count_if(all, isNamed)
                                             - std::ranges::count_if(removal.texts, isNamed));
    names.remove(nameKey(person.name));
    removal.otherNames = names.values();
    return removal;
}
