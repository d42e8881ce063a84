#pragma once

#include "model/friends/results.h"
#include "model/friends/senders.h"

#include <QMap>

/// One row of a table: someone, and the results of theirs that count.
struct Person
{
    /// Whether this is one of `others`, who were worked out for another table.
    bool isAmong(const QList<Person> &others) const;

    /// Neither a name nor a tag links their result to any other.
    bool isUnknown() const { return name.isEmpty() && tag.isEmpty(); }

    QString name = {};
    QString tag = {};           ///< Empty if none of their results has one.
    QList<Sender> senders = {}; ///< One for each of their computers.
    bool isMe = false;
    bool isNamesake = false;                  ///< Someone else has a matching name.
    QMap<QString, FriendResult> results = {}; ///< By the bridge's code.
    QList<FriendResult> texts = {}; ///< All that went into the row, whether they count or not.
};

/// Who is who among the senders of `results`; docs/formats.md has the rules. Exactly one of them is
/// the player, with all of their own games. Their order is the same on every computer.
QList<Person> whoIsWho(const Results &results);

/// Every text among `all` that is from `person`, who was worked out for one table. That takes in
/// the computers that they used only in other weeks, and the untagged copies of their results.
QList<FriendResult> textsOf(const Person &person, const QList<FriendResult> &all);
