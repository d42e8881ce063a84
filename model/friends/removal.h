#pragma once

#include "model/friends/person.h"

/// What removing a friend deletes. It is worked out first, so that the question can say so exactly.
struct Removal
{
    /// `all` are the stored texts of every week.
    static Removal of(const Person &person, const QList<FriendResult> &all);

    Person person;
    QList<FriendResult> texts = {};
    QStringList otherNames = {}; ///< On those texts, beside the person's own.
    int namesakesKept = 0;       ///< Texts that bear one of the names, and may be someone else's.
    QStringList damagedCopies = {}; ///< Files that a rescue has left, which hold names too.
};
