#include "app/friendsquestions.h"

#include "model/store/archive.h"
#include "model/text/input.h"

using Paste = FriendsQuestions::Paste;

Answer<Paste> FriendsQuestions::paste(Archive &archive, const QString &text, bool mayBeACode) const
{
    try {
        if (const Chat chat = Chat::read(text); !chat.isEmpty())
            return keep(archive, chat);
        if (!mayBeACode)
            return Errors::NoResults;
        return Paste{std::nullopt, {Input::code(text)}};
    } catch (const InvalidInput &invalid) {
        constexpr int longestTypedCode = 20;
        const bool isChatter = invalid.error() == Errors::BadCode && text.size() > longestTypedCode;
        return isChatter ? Errors::NoResults : invalid.error();
    }
}

Answer<Paste> FriendsQuestions::keep(Archive &archive, const Chat &chat) const
{
    QMap<QString, BridgeCode> codes;
    for (const FriendResult &result : chat.results)
        codes.insert(result.code.toString(), result.code);
    const Answer<Results> before = archive.readResults(codes.values(), me);
    if (const Refusal refusal =
            refusalOf(before) ? refusalOf(before) : archive.addResults(chat.results))
        return *refusal;
    return Paste{PasteReport::of(chat, valueOr(before)), codes.values()};
}

Answer<League> FriendsQuestions::weekWithoutCrowns(Archive &archive, QDate monday) const
{
    const Answer<Results> results = archive.readResults(League::codesOfWeek(monday), me);
    if (const Refusal refusal = refusalOf(results))
        return *refusal;
    return League::of(monday, today, valueOr(results));
}

Answer<QList<Person>> FriendsQuestions::championsBefore(Archive &archive, QDate monday) const
{
    const Answer<League> before = weekWithoutCrowns(archive, monday.addDays(-7));
    if (const Refusal refusal = refusalOf(before))
        return *refusal;
    return std::get<League>(before).champions();
}

Answer<League> FriendsQuestions::week(Archive &archive, QDate monday) const
{
    const Answer<Results> results = archive.readResults(League::codesOfWeek(monday), me);
    const Answer<QList<Person>> crowned = championsBefore(archive, monday);
    if (const Refusal refusal = refusalOf(results) ? refusalOf(results) : refusalOf(crowned))
        return *refusal;
    League league = League::of(monday, today, valueOr(results), valueOr(crowned));
    league.hasEverHadFriends = valueOr(archive.readHasEverHadFriends(me));
    return league;
}

Answer<FriendsQuestions::Contest> FriendsQuestions::contest(Archive &archive, BridgeCode code) const
{
    const Answer<Results> results = archive.readResults({code}, me);
    if (const Refusal refusal = refusalOf(results))
        return *refusal;
    if (valueOr(results).pasted.isEmpty())
        return Contest();
    const QDate monday = mondayOf(code.dayAsOf(today).value_or(today));
    return Contest{valueOr(results), valueOr(championsBefore(archive, monday))};
}
