#include "model/text/sharedresult.h"

#include "model/rules/errors.h"
#include "model/text/input.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace {

/// In `words`, # stands for a whole count, and a space for whatever a chat may put between words.
QRegularExpression phrase(QString words)
{
    words.replace(u' ', uR"([\s*_]{0,8})"_s)
        .replace(u'#', uR"((?<![0-9])(?<![0-9][.,])([0-9]{1,9})(?![.,]?[0-9]))"_s);
    return QRegularExpression(words, QRegularExpression::CaseInsensitiveOption
                                         | QRegularExpression::UseUnicodePropertiesOption);
}

QList<int> countsOf(const QRegularExpression &words, const QString &text)
{
    QList<int> counts;
    for (const QRegularExpressionMatch &match : words.globalMatch(text))
        counts.append(match.captured(match.lastCapturedIndex()).toInt());
    return counts;
}

std::optional<Score> scoreIn(const QString &text, int length)
{
    static const QRegularExpression unfair = phrase(u"연습|우승|여럿이|practice|winner|party"_s);
    static const QRegularExpression won = phrase(u"# 번 만에 성공|crossed on attempt #"_s);
    static const QRegularExpression gaveUp =
        phrase(u"# 번 (?:도전 후 포기|시도 후 종료)|gave up on attempt #"_s);
    static const QRegularExpression luck = phrase(u"(?:불운|(?<![가-힣])운|luck) #"_s);
    static const QRegularExpression slips = phrase(u"(?:기억 실수|slips) #"_s);
    static const QRegularExpression columns = phrase(u"# (?:칸|columns(?! crossed))"_s);

    const QList<int> wins = countsOf(won, text);
    const QList<int> attempts = wins + countsOf(gaveUp, text);
    const QList<int> lucks = countsOf(luck, text);
    const QList<int> slipCounts = countsOf(slips, text);
    const QList<int> lengths = countsOf(columns, text);
    if (text.contains(unfair) || attempts.size() != 1 || lucks.size() != 1 || slipCounts.size() != 1
        || !(lengths.isEmpty() || lengths.contains(length)))
        return std::nullopt;
    const Score score{!wins.isEmpty(), attempts.first(), lucks.first(), slipCounts.first()};
    return score.isPossible(length) ? std::optional(score) : std::nullopt;
}

} // namespace

SharedResult SharedResult::parse(const QString &text)
{
    if (text.size() > longestText)
        throw InvalidInput(Error::LongMessage);
    const BridgeCode code = BridgeCode::parse(text);
    // Some systems deliver Hangul as separate letters.
    return {code,
            scoreIn(Input::cleaned(text).normalized(QString::NormalizationForm_C), code.length())};
}
