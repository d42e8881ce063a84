#include "model/text/input.h"

#include "model/rules/bridge.h"
#include "model/rules/errors.h"

#include <QRegularExpression>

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

} // namespace

QString Input::cleaned(QString text)
{
    // A pattern matches nothing in a text with half a surrogate pair, as a cut message can have.
    if (!text.isValidUtf16())
        text = QString::fromUtf8(text.toUtf8());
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
        throw InvalidInput(Error::BadLength);
    return number;
}

Command Input::move(const QString &text)
{
    return oneOf({Command::Up, Command::Down}, text,
                 {Error::LowerCaseMove, Error::HangulMove, Error::NotAMove});
}

Command Input::answer(const QString &text)
{
    return oneOf({Command::Retry, Command::Quit}, text,
                 {Error::LowerCaseAnswer, Error::HangulAnswer, Error::NotAnAnswer});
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
        throw InvalidInput(Error::BadPattern);
    return lanes;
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
