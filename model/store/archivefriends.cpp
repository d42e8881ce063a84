#include "model/store/archive.h"

#include "model/friends/ownership.h"
#include "model/friends/player.h"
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
    Stored stored{FriendTable::resultsOn(connection, codes, 0), {}};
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
        if (const auto own = FriendResult::ofOwn(orUnsaved(code, stored.firstPlays.value(code))))
            results.own.append(*own);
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
    for (const BridgeCode code : Ownership(valueOr(results)).unposted())
        league.unposted.append(code.day().value());
    league.hasEverHadFriends = league.hasFriends() || hasAnyFriend(me);
    return league;
}

bool Archive::hasAnyFriend(const Identity &me)
{
    return std::ranges::any_of(valueOr(read(FriendTable::tables, 0)), [&](const auto &table) {
        return !textsOfFriendsIn(valueOr(readResults(table, me))).isEmpty();
    });
}

Answer<Contest> Archive::readContest(BridgeCode code, QDate today, const Identity &me)
{
    const Answer<QList<FriendResult>> stored =
        emptyUnlessBusy(read(FriendTable::resultsOn, QList{code}, 0));
    if (const Refusal refusal = refusalOf(stored))
        return *refusal;
    if (valueOr(stored).isEmpty())
        return Contest();
    const QDate monday = mondayOf(code.dayAsOf(today).value_or(today));
    return Contest{valueOr(stored), valueOr(readChampionsBefore(monday, today, me))};
}

Answer<PasteReport> Archive::addChat(const Chat &chat, const Identity &me)
{
    const Answer<Results> before = readResults(chat.codes(), me);
    if (const Refusal refusal = refusalOf(before) ? refusalOf(before) : addResults(chat.results))
        return *refusal;
    PasteReport report = PasteReport::of(chat, valueOr(before));
    if (report.codes.size() == 1)
        report.mineElsewhere = findMineElsewhere(report.codes.first(), me);
    return report;
}

std::optional<FriendResult> Archive::findMineElsewhere(BridgeCode code, const Identity &me)
{
    if (const auto first = valueOr(readFirstPlay(code));
        first && first->counts() && first->isBegun())
        return std::nullopt;
    return mineElsewhere(
        valueOr(readResults(League::codesOfTable(code), me)), code,
        [&](const QString &tag) { return valueOr(read(FriendTable::besideOwn, tag, me.tag)); });
}

QString Archive::findOwnName(const Identity &me)
{
    return playerIn(valueOr(readResults(valueOr(read(FriendTable::lastCodesWithAGame)), me))).name;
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
