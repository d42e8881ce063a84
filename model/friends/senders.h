#pragma once

#include "model/friends/friendresult.h"

#include <QMultiHash>

/// The name without the emoji that a chat has spelled out as `:fire:`, unless that is all of it.
QString withoutShortcodes(const QString &name);

/// The same for names that differ only in letter case, width, spaces or emoji.
QString nameKey(const QString &name);

/// The same for all results from one sender: the tag, or else the name. A result with neither is
/// its own sender.
QString senderOf(const FriendResult &result);

/// Finds a result again in another text: with the same figures, and the same tag or, if one of the
/// two has none, a matching name.
class CopyIndex
{
public:
    explicit CopyIndex(const QList<FriendResult> &results = {});

    void add(const FriendResult &result);
    bool hasCopyOf(const FriendResult &result) const;

private:
    QMultiHash<QString, FriendResult> m_byScore;
};
