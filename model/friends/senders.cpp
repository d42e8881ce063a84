#include "model/friends/senders.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {

QString bridgeAndScoreOf(const FriendResult &result)
{
    const Score &score = result.score;
    return u"%1 %2 %3 %4"_s.arg(result.code.toString(), QString::number(score.attempts),
                                QString::number(score.luck), QString::number(score.slips));
}

QString figuresOf(const FriendResult &result)
{
    return bridgeAndScoreOf(result) + u' '
           + QString::number(result.rate().value_or(MemoryRate{0, -1}).recalls);
}

QString bridgeAndTagOf(const FriendResult &result)
{
    return result.code.toString() + result.tag;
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

QString Sender::id() const
{
    return tag.isEmpty() || isTagShared ? tag + u' ' + key : tag;
}

Senders::Senders(const QList<FriendResult> &results)
{
    QHash<QString, std::pair<QSet<QString>, QSet<QString>>> namesAndFigures;
    for (const FriendResult &result : results) {
        if (result.tag.isEmpty())
            continue;
        const QString bridgeAndTag = bridgeAndTagOf(result);
        const QString key = nameKey(result.name);
        const QString itsFigures = figuresOf(result);
        auto &[names, figures] = namesAndFigures[bridgeAndTag];
        names.insert(key);
        figures.insert(itsFigures);
        m_figuresBySignature[bridgeAndTag + key].insert(itsFigures);
        if (names.size() > 1 && figures.size() > 1)
            m_sharedTags.insert(result.tag);
    }
}

Sender Senders::of(const FriendResult &result) const
{
    const bool isUnknown = result.name.isEmpty() && result.tag.isEmpty();
    return {result.tag, isUnknown ? figuresOf(result) : nameKey(result.name),
            m_sharedTags.contains(result.tag)};
}

bool Senders::isAmbiguous(const FriendResult &result) const
{
    return m_figuresBySignature.value(bridgeAndTagOf(result) + nameKey(result.name)).size() > 1;
}

CopyIndex::CopyIndex(const QList<FriendResult> &results)
{
    for (const FriendResult &result : results)
        add(result);
}

void CopyIndex::add(const FriendResult &result)
{
    m_byScore.insert(bridgeAndScoreOf(result), result);
}

bool CopyIndex::hasCopyOf(const FriendResult &result) const
{
    if (m_byScore.isEmpty())
        return false;
    const auto [first, end] = m_byScore.equal_range(bridgeAndScoreOf(result));
    return std::any_of(first, end, [&](const FriendResult &known) {
        const bool tagsDiffer =
            !known.tag.isEmpty() && !result.tag.isEmpty() && known.tag != result.tag;
        return known.hasFiguresOf(result) && !tagsDiffer
               && nameKey(known.name) == nameKey(result.name);
    });
}
