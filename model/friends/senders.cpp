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

} // namespace

QString withoutShortcodes(const QString &name)
{
    static const QRegularExpression shortcode(uR"(:(?:[a-z][a-z0-9_+'-]+|[+-]1|100):)"_s);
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

QString senderOf(const FriendResult &result)
{
    if (!result.tag.isEmpty())
        return result.tag;
    if (!result.name.isEmpty())
        return "name "_L1 + nameKey(result.name);
    return bridgeAndScoreOf(result) + u' '
           + QString::number(result.rate().value_or(MemoryRate{0, -1}).recalls);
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
        if (!known.hasFiguresOf(result))
            return false;
        const bool areTagged = !known.tag.isEmpty() && !result.tag.isEmpty();
        return areTagged ? known.tag == result.tag : nameKey(known.name) == nameKey(result.name);
    });
}
