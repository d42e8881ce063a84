#pragma once

#include "model/friends/league.h"
#include "model/friends/ranking.h"

#include <QCoreApplication>

/// The wording of contests among friends, in the current language.
class RankingTexts
{
    Q_DECLARE_TR_FUNCTIONS(RankingTexts)

public:
    /// On screen. The tag is shown only where the name is not enough.
    static QString name(const Person &person);

    /// For each entry. Those with neither a name nor a tag are "Friend", "Friend 2" and so on.
    static QStringList names(const Ranking &ranking);

    /// The first two, and how many more there are.
    static QString someOf(const QStringList &names);

    /// One result in a word or two: its rate, or failing that what is known.
    static QString figure(const FriendResult &result);

    /// Over a week. Empty if they made no recall that is known.
    static QString rate(const League::Member &member);

    /// Between two, who won and why; among more, the player's place. Empty without friends.
    static QString verdict(const Ranking &ranking);

    /// The best friend's name and figure. Empty without friends.
    static QString toBeat(const Ranking &ranking);

    static QString week(QDate monday, QDate today);

    /// How many days are left, or that the week has ended.
    static QString timeLeft(const League &league);

    /// Every champion: of the week if it has ended, or else of the week before. Empty for none.
    static QString champions(const League &league);

    /// For the start page: last week's champion, and the player's place. Empty if it had none.
    static QString lastWeek(const League &league);

    /// For a chat. It has no code, and the reader knows its rows, so it is never read as a result.
    static QString shared(const League &league);

private:
    static QString lastWeeksChampions(qsizetype count);
    static QString advantage(Ranking::Reason reason);
    static QString ordinal(int place);
};
