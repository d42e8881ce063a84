#include "model/store/archive.h"

#include "model/match/snapshot.h"
#include "model/store/tables/friendtable.h"
#include "model/store/tables/gametable.h"

#include <algorithm>

namespace {

struct Stored
{
    QList<FriendResult> texts;
    QHash<BridgeCode, std::optional<Match>> firstPlays;
};

Stored storedOn(Connection &connection, const QList<BridgeCode> &codes)
{
    Stored stored{FriendTable::resultsOn(connection, codes), {}};
    for (const BridgeCode code : codes)
        stored.firstPlays.insert(code, GameTable::firstSoloPlay(connection, code));
    return stored;
}

} // namespace

Answer<Results> Archive::readResults(const QList<BridgeCode> &codes, const Identity &me)
{
    const Answer<Stored> found = emptyUnlessBusy(read(storedOn, codes));
    if (const Refusal busy = refusalOf(found))
        return *busy;
    const Stored stored = valueOr(found);
    Results results{.pasted = stored.texts, .me = me};
    for (const BridgeCode code : codes) {
        const std::optional<Match> first = orUnsaved(code, stored.firstPlays.value(code));
        if (first && first->game.isOver() && first->counts())
            results.own.append(
                FriendResult::of(code, Snapshot::of(*first, dateInKorea(first->startedAt))));
    }
    return results;
}

Answer<QList<Person>> Archive::readChampionsBefore(QDate monday, QDate today, const Identity &me)
{
    const Answer<Results> results = readResults(League::codesOfWeek(monday.addDays(-7)), me);
    if (const Refusal refusal = refusalOf(results))
        return *refusal;
    return League::of(monday.addDays(-7), today, valueOr(results)).champions();
}

Answer<League> Archive::readWeek(QDate monday, QDate today, const Identity &me)
{
    const Answer<Results> results = readResults(League::codesOfWeek(monday), me);
    const Answer<QList<Person>> crowned = readChampionsBefore(monday, today, me);
    if (const Refusal refusal = refusalOf(results) ? refusalOf(results) : refusalOf(crowned))
        return *refusal;
    League league = League::of(monday, today, valueOr(results), valueOr(crowned));
    league.unposted = valueOr(results).countUnposted();
    league.hasEverHadFriends = valueOr(read(FriendTable::hasAnyFriend, me.tag));
    return league;
}

Answer<Contest> Archive::readContest(BridgeCode code, QDate today, const Identity &me)
{
    const Answer<QList<FriendResult>> stored =
        emptyUnlessBusy(read(FriendTable::resultsOn, QList{code}));
    if (const Refusal refusal = refusalOf(stored))
        return *refusal;
    if (valueOr(stored).isEmpty())
        return Contest();
    const QDate monday = mondayOf(code.dayAsOf(today).value_or(today));
    return Contest{valueOr(stored), valueOr(readChampionsBefore(monday, today, me))};
}

Answer<PasteReport> Archive::addChat(const Chat &chat, QDate today, const Identity &me)
{
    const Answer<Results> before = readResults(chat.codes(), me);
    if (const Refusal refusal = refusalOf(before) ? refusalOf(before) : addResults(chat.results))
        return *refusal;
    PasteReport report = PasteReport::of(chat, valueOr(before));
    if (report.codes.size() == 1)
        report.mineElsewhere = findMineElsewhere(report.codes.first(), today, me);
    return report;
}

std::optional<FriendResult> Archive::findMineElsewhere(BridgeCode code, QDate today,
                                                       const Identity &me)
{
    if (const auto first = valueOr(readFirstPlay(code));
        first && first->counts() && first->isBegun())
        return std::nullopt;
    const std::optional<QDate> day = code.dayAsOf(today);
    const QList<BridgeCode> table = day ? League::codesOfWeek(mondayOf(*day)) : QList{code};
    const Results results = valueOr(readResults(table, me));
    const QList<Person> people = whoIsWho(results);
    const auto mine = std::ranges::find_if(people, &Person::isMe);
    QList<FriendResult> candidates = mine->results.values();
    // In a lab, a classmate's result under the same tag can keep the player's out of their row.
    std::ranges::copy_if(results.pasted, std::back_inserter(candidates),
                         [&](const FriendResult &text) { return me.hasNameOn(text); });
    const auto found = std::ranges::find_if(candidates, [&](const FriendResult &text) {
        return text.code == code && text.tag != me.tag && !hasMet(text, me);
    });
    return found == candidates.end() ? std::nullopt : std::optional(*found);
}

/// A tag may be on several computers, so only what it sent under that name counts.
bool Archive::hasMet(const FriendResult &text, const Identity &me)
{
    return std::ranges::any_of(
        valueOr(read(FriendTable::besideOwn, text.tag, me.tag)),
        [&](const FriendResult &met) { return nameKey(met.name) == nameKey(text.name); });
}

QString Archive::findOwnName(const QString &tag)
{
    const QList<BridgeCode> codes = valueOr(read(FriendTable::codesSharedBy, tag));
    for (const Person &person : whoIsWho(valueOr(readResults(codes, {{}, tag})))) {
        if (person.isMe && !person.name.isEmpty())
            return person.name;
    }
    return {};
}

Refusal Archive::addResults(const QList<FriendResult> &results)
{
    const auto addAll = [&](Connection &connection) {
        for (const FriendResult &result : results)
            FriendTable::add(connection, result);
    };
    return results.isEmpty() ? Refusal() : refusalFor(m_file.commit(addAll), Errors::NotImported);
}

Answer<Removal> Archive::planRemoval(const Person &person)
{
    const Answer<QList<FriendResult>> all = read(FriendTable::all);
    if (const Refusal refusal = refusalOf(all))
        return *refusal;
    Removal removal = Removal::of(person, valueOr(all));
    removal.damagedCopies = m_file.rescuedCopies();
    return removal;
}

Refusal Archive::remove(const Removal &removal)
{
    const auto remove = [&](Connection &connection) {
        FriendTable::remove(connection, removal.texts);
    };
    if (const Refusal refusal = refusalFor(m_file.commit(remove), Errors::NotErased))
        return refusal;
    const bool areGone = std::ranges::all_of(
        removal.damagedCopies, std::bind_front(&GuardedFile::removeRescuedCopy, &m_file));
    return areGone ? Refusal() : Errors::DamagedCopyKept;
}
