#pragma once

#include "model/friends/friendresult.h"

#include <QMultiHash>
#include <QSet>

/// The name without the emoji that a chat has spelled out as `:fire:`, unless that is all of it.
QString withoutShortcodes(const QString &name);

/// The same for names that differ only in letter case, width, spaces or emoji.
QString nameKey(const QString &name);

/// Where results come from: one computer, as far as they can tell.
struct Sender
{
    /// Also if the two were worked out for different tables.
    bool is(const Sender &other) const;

    QString tag = {};
    /// The nameKey() of its name; or the figures of a result that has neither name nor tag.
    QString key = {};
    bool isTagShared = false;
};

/// Tells the senders of a set of results apart. A school copies one disk to every computer, so a
/// tag with different results on one bridge is on several, and only the names tell those apart.
class Senders
{
public:
    explicit Senders(const QList<FriendResult> &results);

    Sender of(const FriendResult &result) const;

    /// The same for all results of one sender.
    QString idOf(const FriendResult &result) const;

    /// Whether the tag is on several computers.
    bool isShared(const QString &tag) const { return m_sharedTags.contains(tag); }

    /// Whether its tag and its name are on other results on that bridge too.
    bool isAmbiguous(const FriendResult &result) const;

private:
    using BridgeAndTag = std::pair<BridgeCode, QString>;

    QSet<QString> m_sharedTags;
    /// Only where a tag has different results on a bridge: their figures, by nameKey().
    QHash<BridgeAndTag, QHash<QString, QSet<QString>>> m_clashes;
};

/// Finds a result again in another text: with the same figures and a matching name, unless both
/// have tags and those differ.
class CopyIndex
{
public:
    explicit CopyIndex(const QList<FriendResult> &results = {});

    void add(const FriendResult &result);
    bool hasCopyOf(const FriendResult &result) const;

private:
    QMultiHash<size_t, FriendResult> m_byScore;
};
