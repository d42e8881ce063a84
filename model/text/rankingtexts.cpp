#include "model/text/rankingtexts.h"

#include "model/text/texts.h"

#include <QTextBoundaryFinder>

using namespace Qt::StringLiterals;

QString RankingTexts::me()
{
    return tr("Me");
}

QStringList RankingTexts::names(const Ranking &ranking)
{
    QStringList names;
    int nameless = 0;
    for (const Ranking::Entry &entry : ranking.entries) {
        if (entry.isMe)
            names.append(me());
        else if (!entry.result.name.isEmpty())
            names.append(entry.result.name);
        else
            names.append(++nameless == 1 ? tr("Friend") : tr("Friend %1").arg(nameless));
    }
    return names;
}

QString RankingTexts::figure(const FriendResult &result)
{
    if (!result.score.won)
        return tr("Gave up");
    return result.rate() ? Texts::percent(*result.rate()) : tr("Crossed");
}

QString RankingTexts::verdict(const Ranking &ranking)
{
    const std::optional<Ranking::Entry> me = ranking.me();
    if (!me || ranking.entries.size() < 2)
        return {};
    if (ranking.entries.size() > 2)
        return tr("Place %1 of %2").arg(me->place).arg(ranking.entries.size());
    // In the order of Ranking::Reason.
    const auto reason = static_cast<int>(ranking.reason());
    if (ranking.entries.last().place == 1)
        return Texts::facts({tr("It is a draw"), ranking.reason() == Ranking::Reason::Rate
                                                     ? tr("the same memory rate")
                                                     : tr("as many slips")});
    const QStringList reasons = {tr("only one crossed"), tr("a higher memory rate"),
                                 tr("fewer slips")};
    return Texts::facts(
        {me->place == 1 ? tr("You won") : tr("Your friend won"), reasons.at(reason)});
}

QString RankingTexts::toBeat(const Ranking &ranking)
{
    if (ranking.entries.isEmpty())
        return {};
    constexpr int longestName = 6;
    QString name = names(ranking).first();
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, name);
    for (int count = 0; count < longestName; ++count)
        characters.toNextBoundary();
    if (characters.position() > 0 && characters.position() < name.size())
        name = name.first(characters.position()) + u'…';
    const FriendResult &best = ranking.entries.first().result;
    return Texts::player(name) + u' '
           + (best.score.won && !best.rate() ? Texts::slips(best.score.slips) : figure(best));
}

QString RankingTexts::week(QDate monday, QDate today)
{
    return tr("%1 to %2").arg(Texts::date(monday, today), Texts::date(monday.addDays(6), monday));
}

QString RankingTexts::shared(const League &league, QDate today)
{
    QStringList lines = {
        Texts::facts({Texts::title(), tr("Ranking of %1").arg(week(league.monday, today))})};
    for (const League::Member &member : league.members) {
        if (member.days.isEmpty())
            continue;
        const QString name = Texts::quoted(member.name.isEmpty() ? me() : member.name);
        lines.append(u"%1. "_s.arg(member.place) + name + u' '
                     + Texts::facts({tr("%1 of 7 days").arg(member.daysCrossed()),
                                     member.rate() ? Texts::percent(*member.rate()) : QString()}));
    }
    return lines.join(u'\n');
}
