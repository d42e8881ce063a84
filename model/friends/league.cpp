#include "model/friends/league.h"

#include "model/friends/places.h"
#include "model/match/days.h"

namespace {

using Member = League::Member;

Member memberOf(const Person &person, const QList<Person> &crowned)
{
    Member member{.person = person, .wearsCrown = person.isAmong(crowned)};
    for (const FriendResult &result : person.results) {
        if (result.isAfterItsWeek)
            continue;
        member.hasPlayed = true;
        member.daysCrossed += result.score.won ? 1 : 0;
        if (const auto rate = result.rate())
            member.rate = member.rate.value_or(MemoryRate()) += *rate;
    }
    return member;
}

bool beats(const Member &one, const Member &other)
{
    if (one.daysCrossed != other.daysCrossed)
        return one.daysCrossed > other.daysCrossed;
    if (one.rate && other.rate)
        return one.rate->permille() > other.rate->permille();
    return std::pair(one.rate.has_value(), one.hasPlayed)
           > std::pair(other.rate.has_value(), other.hasPlayed);
}

} // namespace

std::optional<FriendResult> Member::resultOn(QDate day) const
{
    const auto result = person.results.find(BridgeCode::daily(day).toString());
    return result == person.results.end() ? std::nullopt : std::optional(*result);
}

QList<BridgeCode> League::codesOfWeek(QDate monday)
{
    QList<BridgeCode> codes;
    for (QDate day = monday; day < monday.addDays(7); day = day.addDays(1))
        codes.append(BridgeCode::daily(day));
    return codes;
}

QList<BridgeCode> League::codesOfTable(BridgeCode code)
{
    const std::optional<QDate> day = code.day();
    return day ? codesOfWeek(mondayOf(*day)) : QList{code};
}

League League::of(QDate monday, QDate today, const Results &results, const QList<Person> &crowned)
{
    League league{monday, today, {}, crowned};
    for (const Person &person : whoIsWho(results)) {
        if (person.isMe || !person.isUnknown())
            league.members.append(memberOf(person, crowned));
    }
    givePlaces(league.members, beats);
    return league;
}

int League::daysLeft() const
{
    return static_cast<int>(std::clamp<qint64>(today.daysTo(monday.addDays(7)), 0, 7));
}

QList<Person> League::champions() const
{
    QList<Person> firsts;
    int friendsWhoPlayed = 0;
    for (const Member &member : members) {
        friendsWhoPlayed += member.hasPlayed && !member.person.isMe ? 1 : 0;
        if (member.place == 1 && member.daysCrossed > 0)
            firsts.append(member.person);
    }
    const bool wasContested = friendsWhoPlayed + (me().hasPlayed ? 1 : 0) >= 2;
    return hasEnded() && wasContested ? firsts : QList<Person>();
}

const Member &League::me() const
{
    return *std::ranges::find_if(members, [](const Member &member) { return member.person.isMe; });
}

bool League::hasFriends() const
{
    return std::ranges::any_of(members, [](const Member &member) { return !member.person.isMe; });
}

bool League::hasNamesakeOfMine() const
{
    const Person &mine = me().person;
    return mine.isNamesake && std::ranges::any_of(members, [&](const Member &member) {
               return !member.person.isMe && nameKey(member.person.name) == nameKey(mine.name);
           });
}
