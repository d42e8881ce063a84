#include "model/friends/senders.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {

size_t hashOfBridgeAndScore(const FriendResult &result)
{
    return qHashMulti(0, result.code, result.score.attempts, result.score.luck, result.score.slips);
}

QString figuresOf(const FriendResult &result)
{
    const Score &score = result.score;
    return u"%1 %2 %3 %4 %5"_s.arg(
        result.code.toString(), QString::number(score.attempts), QString::number(score.luck),
        QString::number(score.slips),
        QString::number(result.rate().value_or(MemoryRate{0, -1}).recalls));
}

} // namespace

QString withoutShortcodes(const QString &name)
{
    static const QRegularExpression shortcode(uR"(:[\p{L}\p{M}\p{N}_+'-]++:)"_s);
    const QString rest = name.contains(u':') ? QString(name).remove(shortcode).simplified() : name;
    return rest.isEmpty() ? name : rest;
}

QString nameKey(const QString &name)
{
    // Spaces, emoji and other symbols, and the marks that join or colour them.
    static const QRegularExpression ornament(
        uR"([\p{Z}\p{So}\p{Cf}\p{Me}\x{FE00}-\x{FE0F}\x{1F000}-\x{1FAFF}\x{203C}\x{2049}])"_s);
    const QString key = withoutShortcodes(name)
                            .remove(ornament)
                            .normalized(QString::NormalizationForm_KC)
                            .toCaseFolded();
    // A name of emoji alone has nothing else to tell it from another.
    return key.isEmpty() ? QString(name).remove(u' ').remove(u'\ufe0f') : key;
}

bool Sender::is(const Sender &other) const
{
    const bool tagIsEnough = !tag.isEmpty() && !isTagShared && !other.isTagShared;
    return tag == other.tag && (tagIsEnough || key == other.key);
}

Senders::Senders(const QList<FriendResult> &results)
{
    QHash<BridgeAndTag, QList<FriendResult>> groups;
    for (const FriendResult &result : results) {
        if (!result.tag.isEmpty())
            groups[{result.code, result.tag}].append(result);
    }
    for (const QList<FriendResult> &group : std::as_const(groups)) {
        const FriendResult &first = group.first();
        if (std::ranges::all_of(group, std::bind_front(&FriendResult::hasFiguresOf, first)))
            continue;
        auto &figuresByName = m_clashes[{first.code, first.tag}];
        for (const FriendResult &result : group)
            figuresByName[nameKey(result.name)].insert(figuresOf(result));
        if (figuresByName.size() > 1)
            m_sharedTags.insert(first.tag);
    }
}

Sender Senders::of(const FriendResult &result) const
{
    const bool isUnknown = result.name.isEmpty() && result.tag.isEmpty();
    return {result.tag, isUnknown ? figuresOf(result) : nameKey(result.name), isShared(result.tag)};
}

QString Senders::idOf(const FriendResult &result) const
{
    const bool tagIsEnough = !result.tag.isEmpty() && !isShared(result.tag);
    return tagIsEnough ? result.tag : result.tag + u' ' + of(result).key;
}

bool Senders::isAmbiguous(const FriendResult &result) const
{
    const auto clash = m_clashes.constFind({result.code, result.tag});
    return clash != m_clashes.cend() && clash->value(nameKey(result.name)).size() > 1;
}

CopyIndex::CopyIndex(const QList<FriendResult> &results)
{
    for (const FriendResult &result : results)
        add(result);
}

void CopyIndex::add(const FriendResult &result)
{
    m_byScore.insert(hashOfBridgeAndScore(result), result);
}

bool CopyIndex::hasCopyOf(const FriendResult &result) const
{
    const auto [first, end] = m_byScore.equal_range(hashOfBridgeAndScore(result));
    return std::any_of(first, end, [&](const FriendResult &known) {
        const bool tagsDiffer =
            !known.tag.isEmpty() && !result.tag.isEmpty() && known.tag != result.tag;
        return known.hasFiguresOf(result) && !tagsDiffer
               && (known.name == result.name || nameKey(known.name) == nameKey(result.name));
    });
}
