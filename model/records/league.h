#pragma once

#include "model/records/friendresult.h"

#include <QMap>

/// The daily bridges of one week, whenever they were played. More days crossed win, and then the
/// higher memory rate over the results that have one.
struct League
{
    struct Member
    {
        int daysCrossed() const;
        std::optional<MemoryRate> rate() const;

        QString name; ///< The player's own may be empty.
        bool isMe = false;
        QMap<QDate, FriendResult> days = {};
        int place = 1;
    };

    static QList<BridgeCode> codesOfWeek(QDate monday);

    /// Nameless results are left out, since nothing links one day's to the next.
    static League of(QDate monday, const QString &myName, const QList<FriendResult> &mine,
                     const QList<FriendResult> &friends);

    bool hasFriends() const { return members.size() > 1; }

    QDate monday;
    QList<Member> members; ///< The best first. The player is always one.
};
