#include "model/friends/person.h"

#include "model/friends/ownership.h"

#include <algorithm>

namespace {

/// A person in the making, and the result that they have their name from.
struct Draft
{
    void offerName(const FriendResult &result);
    void enterText(const FriendResult &text);
    void absorb(const Draft &other);

    Person person;
    std::optional<FriendResult> namedBy;
};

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
    person.texts.append(text);
    const QString code = text.code.toString();
    if (const auto known = person.results.constFind(code);
        known == person.results.cend() || text.isLowerThan(*known))
        person.results.insert(code, text);
}

/// Where both have a result on a bridge, this one's stays.
void Draft::absorb(const Draft &other)
{
    QMap<QString, FriendResult> results = other.person.results;
    results.insert(person.results);
    person.results = results;
    if (other.namedBy)
        offerName(*other.namedBy);
    if (person.tag.isEmpty())
        person.tag = other.person.tag;
    person.senders += other.person.senders;
    person.texts += other.person.texts;
    person.isMe |= other.person.isMe;
}

bool shareABridge(const Person &one, const Person &other)
{
    return std::any_of(other.results.keyBegin(), other.results.keyEnd(),
                       [&](const QString &code) { return one.results.contains(code); });
}

bool shareASender(const Person &one, const Person &other)
{
    return std::ranges::find_first_of(one.senders, other.senders, &Sender::is) != one.senders.end();
}

bool shareAName(const Person &one, const Person &other)
{
    return !one.name.isEmpty() && nameKey(one.name) == nameKey(other.name);
}

/// A result may have been shared first without a name, or under a copied disk's, and then again
/// under its player's own. Only the second tells whose it is.
QList<FriendResult> withoutFirstCopies(QList<FriendResult> tagged, const QList<FriendResult> &games)
{
    const Senders senders(tagged);
    const auto isVague = [&](const FriendResult &text) {
        return text.name.isEmpty() || senders.isAmbiguous(text);
    };
    CopyIndex clear;
    for (FriendResult text : tagged + games) {
        if (isVague(text))
            continue;
        text.name.clear();
        clear.add(text);
    }
    tagged.removeIf([&](FriendResult text) {
        const bool mayGo = isVague(text);
        text.name.clear();
        return mayGo && clear.hasCopyOf(text);
    });
    return tagged;
}

/// An untagged text may repeat a tagged one, under that one's name or its sender's.
CopyIndex originalsOf(const QList<Draft> &senders, const QList<FriendResult> &known)
{
    CopyIndex originals(known);
    for (const Draft &sender : senders) {
        for (FriendResult result : sender.person.results) {
            result.name = sender.person.name;
            originals.add(result);
        }
    }
    return originals;
}

/// The order in which the senders of one name join people.
auto turnOf(const Draft &sender)
{
    MemoryRate rate;
    for (const FriendResult &result : sender.person.results)
        rate += result.rate().value_or(MemoryRate());
    return std::tuple(-sender.person.results.size(), rate.permille(), sender.person.tag);
}

QList<Draft> withSenders(const QMap<QString, Draft> &drafts, const Senders &senders)
{
    QList<Draft> all = drafts.values();
    for (Draft &draft : all)
        draft.person.senders = {senders.of(draft.namedBy.value_or(draft.person.results.first()))};
    return all;
}

/// The only place where results make someone the player, so there cannot be two.
Draft playerOf(QList<Draft> computers, const QList<FriendResult> &games)
{
    std::ranges::sort(computers, {}, turnOf);
    Draft player{{.isMe = true}, {}};
    for (const Draft &computer : std::as_const(computers))
        player.absorb(computer);
    for (const FriendResult &game : games) // It wins over any pasted text about it.
        player.person.results.insert(game.code.toString(), game);
    return player;
}

QList<FriendResult> partOf(QList<FriendResult> results, bool isAfterItsWeek)
{
    results.removeIf(
        [=](const FriendResult &result) { return result.isAfterItsWeek != isAfterItsWeek; });
    return results;
}

/// Of the results that came in time, or of the late ones. All of the player's computers count as
/// one.
QList<Draft> sendersOf(const Results &results, const Ownership &ownership, bool areLate)
{
    const QList<FriendResult> pasted = partOf(results.pasted, areLate);
    const QList<FriendResult> games = partOf(ownership.signedGames(), areLate);
    QList<FriendResult> tagged = pasted;
    tagged.removeIf([](const FriendResult &text) { return text.tag.isEmpty(); });
    const QList<FriendResult> texts = withoutFirstCopies(tagged, games);
    const Senders senders(texts + games + (areLate ? results.pasted : QList<FriendResult>()));

    QMap<QString, Draft> mine;
    QMap<QString, Draft> others;
    for (const FriendResult &game : games)
        mine[senders.idOf(game)].enterText(game);
    for (const FriendResult &text : texts)
        (ownership.isMine(text) ? mine : others)[senders.idOf(text)].enterText(text);
    const CopyIndex originals = originalsOf(mine.values() + others.values(), tagged);
    for (const FriendResult &text : pasted) {
        if (text.tag.isEmpty() && !ownership.isMine(text) && !originals.hasCopyOf(text))
            others[senders.idOf(text)].enterText(text);
    }
    QList<Draft> drafts = withSenders(others, senders);
    if (!mine.isEmpty())
        drafts.append(playerOf(withSenders(mine, senders), games));
    return drafts;
}

/// Nobody has two results on one bridge, so a sender that would bring a second is someone else.
QList<Draft> joined(QList<Draft> senders)
{
    std::ranges::sort(senders, {}, turnOf);
    QList<Draft> people;
    for (const Draft &sender : std::as_const(senders)) {
        const auto first = std::ranges::find_if(
            people, [&](const Draft &known) { return !shareABridge(known.person, sender.person); });
        if (first == people.end())
            people.append(sender);
        else
            first->absorb(sender);
    }
    for (Draft &draft : people)
        draft.person.isNamesake = people.size() > 1;
    return people;
}

QList<Draft> peopleOf(const QList<Draft> &senders)
{
    QMap<QString, QList<Draft>> byName;
    QList<Draft> nameless;
    for (const Draft &sender : senders)
        (sender.person.name.isEmpty() ? nameless : byName[nameKey(sender.person.name)])
            .append(sender);
    QList<Draft> people;
    for (const QList<Draft> &namesakes : std::as_const(byName))
        people += joined(namesakes);
    // The player comes last among the senders, which must not show in the order of the rows.
    std::ranges::sort(nameless, {}, [](const Draft &draft) {
        return std::pair(draft.person.tag, draft.person.senders.first().key);
    });
    return people + nameless;
}

/// A late result fills a gap in a row or gets a new one. It changes nothing that is there.
void addLate(QList<Draft> &people, const Person &late)
{
    const auto find = [&](auto isTheirs) {
        return std::ranges::find_if(people, isTheirs, &Draft::person);
    };
    auto row = late.isMe ? find(&Person::isMe) : people.end();
    if (row == people.end())
        row = find([&](const Person &known) { return shareASender(known, late); });
    if (row == people.end())
        row = find([&](const Person &known) {
            return shareAName(known, late) && !shareABridge(known, late);
        });
    if (row != people.end())
        return row->absorb({{.senders = late.senders,
                             .isMe = late.isMe,
                             .results = late.results,
                             .texts = late.texts},
                            {}});
    const bool isNamesake =
        find([&](const Person &known) { return shareAName(known, late); }) != people.end();
    people.append({late, {}});
    people.last().person.isNamesake |= isNamesake;
}

} // namespace

bool Person::isAmong(const QList<Person> &others) const
{
    return std::ranges::any_of(others, [this](const Person &other) {
        return shareASender(*this, other) || (isMe && other.isMe)
               || (!isNamesake && !other.isNamesake && shareAName(*this, other));
    });
}

QList<Person> whoIsWho(const Results &results)
{
    const Ownership ownership(results);
    QList<Draft> drafts = peopleOf(sendersOf(results, ownership, false));
    QList<Draft> latecomers = peopleOf(sendersOf(results, ownership, true));
    // First, so that no text takes the place of an own game.
    std::ranges::stable_sort(latecomers, {}, [](const Draft &late) { return !late.person.isMe; });
    for (const Draft &late : std::as_const(latecomers))
        addLate(drafts, late.person);
    QList<Person> people;
    std::ranges::transform(drafts, std::back_inserter(people), &Draft::person);
    if (std::ranges::any_of(people, &Person::isMe))
        return people;

    // Without a result here, the player is the first who has their name.
    const Person me{.name = results.me.name, .tag = results.me.tag, .isMe = true};
    const auto first = std::ranges::find_if(people, std::bind_front(shareAName, me));
    if (first == people.end())
        people.append(me);
    else
        first->isMe = true;
    return people;
}

QList<FriendResult> textsOf(const Person &person, const QList<FriendResult> &all)
{
    Person whole = person;
    for (const Person &overTime : person.isNamesake ? QList<Person>() : whoIsWho({all})) {
        if (shareASender(overTime, person))
            whole.senders += overTime.senders;
    }
    const Senders senders(all);
    const auto isTheirs = [&](const FriendResult &text) {
        return shareASender(whole, {.senders = {senders.of(text)}});
    };
    QList<FriendResult> theirs;
    std::ranges::copy_if(all, std::back_inserter(theirs), isTheirs);
    const CopyIndex originals(theirs);
    std::ranges::copy_if(all, std::back_inserter(theirs), [&](const FriendResult &text) {
        return text.tag.isEmpty() && !isTheirs(text) && originals.hasCopyOf(text);
    });
    return theirs;
}
