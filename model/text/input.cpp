#include "model/text/input.h"

#include "model/text/names.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {

/// The errors of one prompt: each names the two letters that the prompt takes.
struct Mistakes
{
    Error lowerCase;
    Error hangulMode;
    Error other;
};

Error diagnose(QChar typed, const Mistakes &mistakes)
{
    if (commandWithLetter(typed.toUpper()))
        return mistakes.lowerCase;
    const std::optional<QChar> key = Input::keyOfJamo(typed);
    return key && commandWithLetter(*key) ? mistakes.hangulMode : mistakes.other;
}

Command oneOf(const QList<Command> &allowed, const QString &text, const Mistakes &mistakes)
{
    const QString letter = Input::cleaned(text);
    if (letter.size() != 1)
        throw InvalidInput(mistakes.other);
    const std::optional<Command> command = commandWithLetter(letter.front());
    if (!command)
        throw InvalidInput(diagnose(letter.front(), mistakes));
    if (!allowed.contains(*command))
        throw InvalidInput(mistakes.other);
    return *command;
}

bool isAsciiDigit(QChar character)
{
    return character >= u'0' && character <= u'9';
}

/// ASCII capitals and plain hyphens, whatever a keyboard or a chat program made of them.
QString folded(const QString &text)
{
    QString result = Input::cleaned(text);
    for (QChar &character : result) {
        if (character >= u'a' && character <= u'z')
            character = character.toUpper();
        else if (character.category() == QChar::Punctuation_Dash || character == u'−')
            character = u'-';
    }
    return result;
}

/// What the same keys would have typed outside Hangul mode, as long as no syllable was formed.
QString asLatinKeys(QString text)
{
    for (QChar &character : text)
        character = Input::keyOfJamo(character).value_or(character);
    return text;
}

Error whyNoCode(const QString &text)
{
    static const QRegularExpression inHangulMode(
        uR"(^(?=.*\p{Hangul})[\p{Hangul}0-9]{2,4}-[\p{Hangul}0-9]{2,4}$)"_s);
    return text.contains(inHangulMode) ? Errors::HangulCode : Errors::BadCode;
}

QSet<quint32> payloadsIn(const QString &text)
{
    if (const auto payload = BridgeCode::payloadOf(asLatinKeys(text)))
        return {*payload};
    // In a longer text only the printed form counts: one in a thousand runs of any eight
    // characters passes the check, and would start a bridge that nobody meant.
    static const QRegularExpression printed(
        u"(?:(?<![0-9A-Z])(?<![0-9A-Z]-)|(?<=CODE-))[0-9A-Z]{4}-[0-9A-Z]{4}(?!-?[0-9A-Z])"_s);
    QSet<quint32> payloads;
    for (const QRegularExpressionMatch &match : printed.globalMatch(text)) {
        if (const auto payload = BridgeCode::payloadOf(match.captured()))
            payloads.insert(*payload);
    }
    return payloads;
}

} // namespace

QString Input::mended(const QString &text)
{
    return text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
}

/// Qt composes a long text in quadratic time, so this goes piece by piece, and never cuts before a
/// vowel or a final consonant.
QString Input::composed(const QString &text)
{
    constexpr qsizetype piece = 512;
    QString result;
    for (qsizetype start = 0, end = 0; start < text.size(); start = end) {
        end = std::min(start + piece, text.size());
        for (int extra = 0;
             extra < 2 && end < text.size() && text[end] >= u'\u1160' && text[end] <= u'\u11ff';
             ++extra)
            ++end;
        result += text.mid(start, end - start).normalized(QString::NormalizationForm_C);
    }
    return result;
}

QString Input::cleaned(QString text)
{
    text = mended(text);

    // Not NFKC, which would also pass off ③ and ³ as 3.
    constexpr char16_t fullWidthOffset = u'！' - u'!';
    for (QChar &character : text) {
        if (character >= u'！' && character <= u'～')
            character = QChar(character.unicode() - fullWidthOffset);
    }
    static const QRegularExpression invisible(uR"([\p{Cf}\x{34F}\x{FE00}-\x{FE0F}])"_s);
    const bool ascii =
        std::ranges::all_of(text, [](QChar character) { return character.unicode() < 0x80; });
    return (ascii ? text : text.remove(invisible)).trimmed();
}

int Input::length(const QString &text)
{
    const QString digits = cleaned(text);
    const int number = digits.toInt(); // 0 if it is empty or overflows
    if (!std::ranges::all_of(digits, isAsciiDigit) || !Bridge::isValidLength(number))
        throw InvalidInput(Errors::BadLength);
    return number;
}

Command Input::move(const QString &text)
{
    return oneOf({Command::Up, Command::Down}, text,
                 {Errors::LowerCaseMove, Errors::HangulMove, Errors::NotAMove});
}

Command Input::answer(const QString &text)
{
    return oneOf({Command::Retry, Command::Quit}, text,
                 {Errors::LowerCaseAnswer, Errors::HangulAnswer, Errors::NotAnAnswer});
}

QList<Lane> Input::pattern(const QString &text)
{
    const QString letters = cleaned(text);
    QList<Lane> lanes;
    for (const QChar letter : letters) {
        const std::optional<Command> command = commandWithLetter(letter);
        if (const auto lane = command ? laneOfMove(*command) : std::nullopt)
            lanes.append(*lane);
    }
    if (lanes.isEmpty() || lanes.size() != letters.size())
        throw InvalidInput(Errors::BadPattern);
    return lanes;
}

BridgeCode Input::code(const QString &text)
{
    const QSet<quint32> payloads = payloadsIn(folded(text));
    if (payloads.size() != 1)
        throw InvalidInput(payloads.isEmpty() ? whyNoCode(folded(text)) : Errors::SeveralCodes);
    const quint32 payload = *payloads.begin();
    const auto length = static_cast<int>(payload >> BridgeCode::seedBits);
    if (!Bridge::isValidLength(length))
        throw InvalidInput(Errors::NewerCode);
    return {length, payload};
}

bool Input::resemblesCode(const QString &text)
{
    static const QRegularExpression likeACode(
        u"^[0-9A-Z-]{0,12}$|^[0-9A-Z]{4} +[0-9A-Z]{4}$|\\b[0-9A-Z]{4}-[0-9A-Z]{4}\\b"_s);
    return folded(text).contains(likeACode);
}

PasteKind Input::kindOf(const QString &pasted)
{
    constexpr int shortestCode = 8;
    static const QRegularExpression figure(uR"(^[+-]?\d[\d., ]*+$)"_s);
    const QString start = folded(pasted.left(Party::maxNameUnits));
    if (start.contains(figure) && payloadsIn(start).isEmpty())
        return PasteKind::Number;
    if (const auto bad = Names::findBad({pasted}))
        return bad->error == Errors::EmptyName ? PasteKind::Nothing : PasteKind::Chat;
    return pasted.trimmed().size() < shortestCode ? PasteKind::Number : PasteKind::NameOrCode;
}

std::optional<QChar> Input::keyOfJamo(QChar jamo)
{
    // The two-set layout; the last seven are typed with Shift.
    constexpr QStringView typed =
        u"ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋㅃㅉㄸㄲㅆㅒㅖ";
    constexpr QStringView keys = u"ABCDEFGHIJKLMNOPQRSTUVWXYZQWERTOP";
    const qsizetype place = typed.indexOf(jamo);
    return place < 0 ? std::nullopt : std::optional(keys[place]);
}
