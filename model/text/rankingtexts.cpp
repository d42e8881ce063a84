#include "model/text/rankingtexts.h"

#include "model/text/texts.h"

#include <QTextBoundaryFinder>

using namespace Qt::StringLiterals;

namespace {

QString shortened(const QString &name, int most)
{
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, name);
    for (int count = 0; count < most; ++count)
        characters.toNextBoundary();
    const qsizetype end = characters.position();
    return end > 0 && end < name.size() ? name.first(end) + u'…' : name;
}

/// Empty where the name is enough.
QString shownTagOf(const Person &person)
{
    return person.name.isEmpty() || person.isNamesake ? person.tag : QString();
}

/// The player's comes first.
QStringList shortNamesOf(const QList<Person> &people)
{
    QStringList names;
    for (Person person : people) {
        person.name = shortened(person.name, 8);
        names.insert(person.isMe ? 0 : names.size(), RankingTexts::name(person));
    }
    return names;
}

QString signatureOf(const Person &person)
{
    return Texts::signature(person.name, shownTagOf(person));
}

} // namespace

QString RankingTexts::name(const Person &person)
{
    if (person.isMe)
        return tr("Me");
    const QString name = person.name.isEmpty() ? tr("Friend") : Texts::player(person.name);
    const QString tag = shownTagOf(person);
    return tag.isEmpty() ? name : u"%1 (%2)"_s.arg(name, tag);
}

QStringList RankingTexts::names(const Ranking &ranking)
{
    QStringList names;
    int unknown = 0;
    for (const Ranking::Entry &entry : ranking.entries) {
        const bool needsNumber = !entry.person.isMe && entry.person.isUnknown() && ++unknown > 1;
        names.append(needsNumber ? tr("Friend %1").arg(unknown) : name(entry.person));
    }
    return names;
}

QString RankingTexts::someOf(const QStringList &names)
{
    const QString firsts = names.mid(0, 2).join(u", "_s);
    const int more = static_cast<int>(names.size()) - 2;
    return more > 0 ? tr("%1 and %n more", nullptr, more).arg(firsts) : firsts;
}

QString RankingTexts::figure(const FriendResult &result)
{
    if (!result.score.won)
        return tr("Gave up");
    if (result.score.attempts == 1)
        return tr("First try");
    return result.rate() ? Texts::percent(*result.rate()) : tr("Crossed");
}

QString RankingTexts::rate(const League::Member &member)
{
    return member.rate && member.rate->recalls > 0 ? Texts::percent(*member.rate) : QString();
}

QString RankingTexts::verdict(const Ranking &ranking)
{
    const std::optional<Ranking::Entry> me = ranking.me();
    if (!me || ranking.entries.size() < 2)
        return {};
    if (ranking.entries.size() > 2) {
        const bool isShared =
            std::ranges::count(ranking.entries, me->place, &Ranking::Entry::place) > 1;
        return (isShared ? tr("Joint %1 of %2") : tr("%1 of %2"))
            .arg(ordinal(me->place))
            .arg(ranking.entries.size());
    }
    if (ranking.entries.last().place == 1)
        return Texts::facts({tr("It is a draw"), ranking.reason() == Ranking::Reason::Rate
                                                     ? tr("the same memory rate")
                                                     : tr("as many slips")});
    return Texts::facts(
        {me->place == 1 ? tr("You won") : tr("Your friend won"), advantage(ranking.reason())});
}

QString RankingTexts::advantage(Ranking::Reason reason)
{
    switch (reason) {
    case Ranking::Reason::Crossing:
        return tr("only one crossed");
    case Ranking::Reason::Rate:
        return tr("a higher memory rate");
    case Ranking::Reason::Slips:
        return tr("fewer slips");
    }
    Q_UNREACHABLE();
}

QString RankingTexts::toBeat(const Ranking &ranking)
{
    const auto best = std::ranges::find_if(
        ranking.entries, [](const Ranking::Entry &entry) { return !entry.person.isMe; });
    if (best == ranking.entries.end())
        return {};
    const FriendResult &result = best->result;
    return name({shortened(best->person.name, 6)}) + u' '
           + (result.score.won && !result.rate() ? Texts::slips(result.score.slips)
                                                 : figure(result));
}

QString RankingTexts::week(QDate monday, QDate today)
{
    const QDate sunday = monday.addDays(6);
    // Both ends have their year, or neither has.
    const bool isThisYears = monday.year() == today.year() || sunday.year() == today.year();
    return tr("%1 to %2")
        .arg(Texts::date(monday, isThisYears ? monday : QDate()),
             Texts::date(sunday, isThisYears ? sunday : QDate()));
}

QString RankingTexts::timeLeft(const League &league)
{
    if (league.hasEnded())
        return tr("Ended");
    return league.daysLeft() == 1 ? tr("Ends today")
                                  : tr("%n days left", nullptr, league.daysLeft());
}

QString RankingTexts::champions(const League &league)
{
    const QStringList names =
        shortNamesOf(league.hasEnded() ? league.champions() : league.lastChampions);
    const QString ended = names.size() > 1 ? tr("Champions: %1") : tr("Champion: %1");
    return names.isEmpty() ? QString()
                           : (league.hasEnded() ? ended : lastWeeksChampions(names.size()))
                                 .arg(names.join(u", "_s));
}

QString RankingTexts::lastWeek(const League &league)
{
    const QStringList names = shortNamesOf(league.champions());
    if (names.isEmpty())
        return {};
    const League::Member &me = league.me();
    return Texts::facts(
        {lastWeeksChampions(names.size()).arg(someOf(names)),
         me.hasPlayed && me.place > 1 ? tr("You came %1").arg(ordinal(me.place)) : QString()});
}

QString RankingTexts::lastWeeksChampions(qsizetype count)
{
    return count > 1 ? tr("Last week's champions: %1") : tr("Last week's champion: %1");
}

QString RankingTexts::ordinal(int place)
{
    const int last = place / 10 % 10 == 1 ? 0 : place % 10;
    //: A place in a ranking. English has four endings, and another language may repeat one.
    const QStringList forms = {tr("%1th"), tr("%1st"), tr("%1nd"), tr("%1rd")};
    return forms.value(last, forms.first()).arg(place);
}

QString RankingTexts::shared(const League &league)
{
    QStringList lines = {
        Texts::facts({Texts::title(), tr("Ranking of %1").arg(week(league.monday, league.today)),
                      timeLeft(league)})};
    QStringList champions;
    std::ranges::transform(league.champions(), std::back_inserter(champions), signatureOf);
    if (!champions.isEmpty())
        lines << u"👑 "_s + tr("Champion: %1").arg(champions.join(u", "_s));
    for (const League::Member &member : league.members) {
        //: The reader of chats knows a ranking by these words. See model/text/chat.cpp.
        const QString days = tr("%1 of 7 days").arg(member.daysCrossed);
        if (member.hasPlayed)
            lines << u"%1 %2 %3"_s.arg(ordinal(member.place), signatureOf(member.person),
                                       Texts::facts({days, rate(member)}));
    }
    return lines.join(u'\n');
}
