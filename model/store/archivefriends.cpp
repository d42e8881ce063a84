#include "model/store/archive.h"

#include "model/match/snapshot.h"
#include "model/store/tables/friendtable.h"

Answer<Results> Archive::readResults(const QList<BridgeCode> &codes, const Identity &me)
{
    const Answer<QList<FriendResult>> stored = emptyUnlessBusy(read(FriendTable::resultsOn, codes));
    if (const Refusal busy = refusalOf(stored))
        return *busy;
    Results results{.pasted = valueOr(stored), .me = me};
    for (const BridgeCode code : codes) {
        const Answer<std::optional<Match>> found = readFirstPlay(code);
        if (const Refusal busy = refusalOf(found))
            return *busy;
        const std::optional<Match> first = valueOr(found);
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
    for (const Person &person : whoIsWho(valueOr(readResults(table, me)))) {
        const auto result = person.results.constFind(code.toString());
        if (person.isMe && result != person.results.cend() && result->tag != me.tag
            && !valueOr(read(FriendTable::haveMet, me.tag, result->tag)))
            return *result;
    }
    return std::nullopt;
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

Refusal Archive::removePerson(const Person &person)
{
    const auto remove = [&](Connection &connection) {
        FriendTable::remove(connection, textsOf(person, FriendTable::all(connection)));
    };
    return refusalFor(m_file.commit(remove), Errors::NotErased);
}
