#include "model/friends/person.h"

#include "model/friends/senders.h"

#include <algorithm>

namespace {

/// A person in the making, and the result that they have their name from.
struct Draft
{
    void offerName(const FriendResult &result);
    void enterText(const FriendResult &text);

    Person person;
    std::optional<FriendResult> namedBy;
};

using Drafts = QMap<QString, Draft>;

/// The latest day's name wins. Of one day's, the one that a chat has cut or wrapped the least.
void Draft::offerName(const FriendResult &result)
{
    const auto rank = [](const FriendResult &named) {
        const QString &name = named.name;
        return std::tuple(named.code.day(), name.size() - name.count(u' '), -name.size(), name);
    };
    if (!result.name.isEmpty() && (!namedBy || rank(*namedBy) < rank(result))) {
        namedBy = result;
        person.name = result.name;
    }
}

void Draft::enterText(const FriendResult &text)
{
    offerName(text);
    person.tag = text.tag;
    const QString code = text.code.toString();
    if (const auto known = person.results.constFind(code);
        known == person.results.cend() || text.isLowerThan(*known))
        person.results.insert(code, text);
}

/// The tag under which friends know one of the player's games, or will once it is shared.
QString sharedTagOf(const FriendResult &game, const Drafts &senders, const Identity &me)
{
    if (!game.tag.isEmpty())
        return senders.contains(game.tag) ? game.tag : me.tag;
    // A game from an earlier release is shared with the tag of whichever computer copies it.
    const auto hasSharedIt = [&](const Draft &sender) {
        const auto text = sender.person.results.constFind(game.code.toString());
        return text != sender.person.results.cend() && text->hasFiguresOf(game);
    };
    if (me.name.isEmpty() || hasSharedIt(senders.value(me.tag)))
        return me.tag;
    const auto other = std::find_if(senders.begin(), senders.end(), [&](const Draft &sender) {
        return hasSharedIt(sender) && nameKey(sender.person.name) == nameKey(me.name);
    });
    return other == senders.end() ? me.tag : other.key();
}

/// A game outranks any text about it, but keeps the name that friends have seen on that text.
void enterOwnGames(Drafts &senders, const Results &results)
{
    const Drafts shared = senders;
    if (!senders.contains(results.me.tag))
        senders[results.me.tag].person = {results.me.name, results.me.tag};
    senders[results.me.tag].person.isMe = true;
    for (FriendResult game : results.own) {
        game.tag = sharedTagOf(game, shared, results.me);
        game.name = results.me.name;
        Draft &sender = senders[game.tag];
        if (!sender.person.results.contains(game.code.toString()))
            sender.offerName(game);
        sender.person.results.insert(game.code.toString(), game);
        sender.person.isMe = true;
    }
}

/// An untagged text may repeat a tagged one, under that one's name or its sender's. Without a name
/// it may repeat one of the player's games.
void enterUntagged(Drafts &senders, const QList<FriendResult> &texts, const Results &results)
{
    CopyIndex originals(results.own);
    for (const Draft &sender : std::as_const(senders)) {
        for (FriendResult result : sender.person.results) {
            originals.add(result);
            result.name = sender.person.name;
            originals.add(result);
        }
    }
    for (const FriendResult &text : texts) {
        if (!text.tag.isEmpty())
            originals.add(text);
    }
    for (const FriendResult &text : texts) {
        if (text.tag.isEmpty() && !originals.hasCopyOf(text))
            senders[senderOf(text)].enterText(text);
    }
}

Drafts sendersOf(const Results &results)
{
    QList<FriendResult> texts = results.pasted;
    texts.removeIf([removed = CopyIndex(results.removed)](const FriendResult &text) {
        return removed.hasCopyOf(text);
    });
    Drafts senders;
    for (const FriendResult &text : std::as_const(texts)) {
        if (!text.tag.isEmpty())
            senders[text.tag].enterText(text);
    }
    enterOwnGames(senders, results);
    enterUntagged(senders, texts, results);
    for (auto sender = senders.begin(); sender != senders.end(); ++sender)
        sender->person.senders = QStringList(sender.key());
    return senders;
}

/// Unset if two of them have a result on the same bridge, and so are not one person.
std::optional<Person> asOnePerson(const QList<Draft> &senders)
{
    Draft whole = senders.first();
    for (const Draft &sender : senders.sliced(1)) {
        const qsizetype apart = whole.person.results.size() + sender.person.results.size();
        whole.person.results.insert(sender.person.results);
        if (whole.person.results.size() < apart)
            return std::nullopt;
        if (sender.namedBy)
            whole.offerName(*sender.namedBy);
        whole.person.senders += sender.person.senders;
        whole.person.isMe |= sender.person.isMe;
    }
    return whole.person;
}

} // namespace

bool Person::isAmong(const QList<Person> &others) const
{
    return std::ranges::any_of(others, [this](const Person &other) {
        const bool sharesASender =
            std::ranges::find_first_of(senders, other.senders) != senders.end();
        const bool sharesAName = !name.isEmpty() && !isNamesake && !other.isNamesake
                                 && nameKey(name) == nameKey(other.name);
        return sharesASender || sharesAName || (isMe && other.isMe);
    });
}

QList<Person> whoIsWho(const Results &results)
{
    QMap<QString, QList<Draft>> byName;
    QList<Person> nameless;
    for (const Draft &sender : sendersOf(results)) {
        if (sender.person.name.isEmpty())
            nameless.append(sender.person);
        else
            byName[nameKey(sender.person.name)].append(sender);
    }
    QList<Person> people;
    for (const QList<Draft> &senders : std::as_const(byName)) {
        if (const std::optional<Person> one = asOnePerson(senders)) {
            people.append(*one);
            continue;
        }
        for (const Draft &namesake : senders) {
            people.append(namesake.person);
            people.last().isNamesake = true;
        }
    }
    return people + nameless;
}

QList<FriendResult> textsOf(const Person &person, const Results &all)
{
    QStringList senders = person.senders;
    for (const Person &overTime : whoIsWho(all)) {
        if (!person.isNamesake && overTime.isAmong({{.senders = person.senders}}))
            senders += overTime.senders;
    }
    const auto isTheirs = [&](const FriendResult &text) {
        return senders.contains(senderOf(text));
    };
    QList<FriendResult> theirs;
    std::ranges::copy_if(all.pasted, std::back_inserter(theirs), isTheirs);
    const CopyIndex originals(theirs);
    std::ranges::copy_if(all.pasted, std::back_inserter(theirs), [&](const FriendResult &text) {
        return text.tag.isEmpty() && !isTheirs(text) && originals.hasCopyOf(text);
    });
    return theirs;
}
