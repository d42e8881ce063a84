#pragma once

#include "model/records/league.h"
#include "model/records/ranking.h"

#include <QCoreApplication>

/// The wording of contests among friends, in the current language.
class RankingTexts
{
    Q_DECLARE_TR_FUNCTIONS(RankingTexts)

public:
    static QString me();

    /// For each entry. The nameless are "Friend", "Friend 2" and so on.
    static QStringList names(const Ranking &ranking);

    /// One result in a word or two: its rate, or failing that what is known.
    static QString figure(const FriendResult &result);

    /// Between two, who won and why; among more, the player's place. Empty without friends.
    static QString verdict(const Ranking &ranking);

    /// The best friend's name and figure. Empty without friends.
    static QString toBeat(const Ranking &ranking);

    static QString week(QDate monday, QDate today);

    /// For a chat. It has no code, so it never reads back as a result.
    static QString shared(const League &league, QDate today);
};
