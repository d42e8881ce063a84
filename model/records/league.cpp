#include "model/records/league.h"

#include "model/records/places.h"

namespace {

bool beats(const League::Member &one, const League::Member &other)
{
    if (one.daysCrossed() != other.daysCrossed())
        return one.daysCrossed() > other.daysCrossed();
    if (!one.rate() || !other.rate())
        return one.rate().has_value();
    return std::is_gt(one.rate()->compareWith(*other.rate()));
}

} // namespace

int League::Member::daysCrossed() const
{
    return static_cast<int>(std::count_if(
        days.begin(), days.end(), [](const FriendResult &result) { return result.score.won; }));
}

std::optional<MemoryRate> League::Member::rate() const
{
    std::optional<MemoryRate> sum;
    for (const FriendResult &result : days) {
        if (const auto rate = result.rate())
            sum = sum.value_or(MemoryRate()) += *rate;
    }
    return sum;
}

QList<BridgeCode> League::codesOfWeek(QDate monday)
{
    QList<BridgeCode> codes;
    for (QDate day = monday; day < monday.addDays(7); day = day.addDays(1))
        codes.append(BridgeCode::daily(day));
    return codes;
}

League League::of(QDate monday, const QString &myName, const QList<FriendResult> &mine,
                  const QList<FriendResult> &friends)
{
    const QList<BridgeCode> codes = codesOfWeek(monday);
    const auto enter = [&](Member &member, const FriendResult &result) {
        member.days.insert(monday.addDays(codes.indexOf(result.code)), result);
    };
    Member me{myName, true};
    for (const FriendResult &result : mine)
        enter(me, result);
    QMap<QString, Member> byName;
    for (const FriendResult &result : friends) {
        if (result.name.isEmpty() || result.name == myName)
            continue;
        byName[result.name].name = result.name;
        enter(byName[result.name], result);
    }
    League league{monday, QList{me} + byName.values()};
    givePlaces(league.members, beats);
    return league;
}
