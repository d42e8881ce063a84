#pragma once

#include "model/friends/person.h"

/// The daily bridges of one week. More days crossed win, and then the higher memory rate over the
/// results that have one. A game that was started after the week had ended does not count.
struct League
{
    struct Member
    {
        std::optional<FriendResult> resultOn(QDate day) const;

        Person person;
        bool hasPlayed = false; ///< Before the week ended.
        int daysCrossed = 0;
        std::optional<MemoryRate> rate = {};
        bool wearsCrown = false; ///< As the champion of the week before.
        int place = 1;
    };

    static QList<BridgeCode> codesOfWeek(QDate monday);

    /// The bridges of the table that `code` is in: a day's is in its week's, and any other alone.
    static QList<BridgeCode> codesOfTable(BridgeCode code);

    /// `results` are those on the week's bridges, and `crowned` the champions of the week before.
    static League of(QDate monday, QDate today, const Results &results,
                     const QList<Person> &crowned = {});

    /// Counting today; 0 once the week has ended.
    int daysLeft() const;
    bool hasEnded() const { return daysLeft() == 0; }

    /// Whoever is first and has crossed, once a week in which two or more played has ended.
    QList<Person> champions() const;

    const Member &me() const;
    bool hasFriends() const;

    /// Whether someone else goes by the player's name.
    bool hasNamesakeOfMine() const;

    QDate monday;
    QDate today;
    QList<Member> members;            ///< The best first. The player is always one.
    QList<Person> lastChampions = {}; ///< Of the week before.
    QList<QDate> unposted = {};    ///< The days of the player's games that no pasted chat has held.
    bool hasEverHadFriends = true; ///< In any week, not only this one.
};
