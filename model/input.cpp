#include "model/input.h"

#include "model/bridge.h"
#include "model/errors.h"

#include <algorithm>

namespace {

/// The errors of one prompt: each names the two letters that the prompt takes.
struct Mistakes
{
    Error lowerCase;
    Error hangulMode;
    Error other;
};

Error diagnose(const QString &text, const Mistakes &mistakes)
{
    // What the U, D, R and Q keys type in Hangul mode; the last two are R and Q with Shift.
    constexpr QStringView hangulKeys = u"ㅕㅇㄱㅂㄲㅃ";
    constexpr QStringView lowerCaseKeys = u"udrq";
    if (text.size() != 1)
        return mistakes.other;
    if (lowerCaseKeys.contains(text.front()))
        return mistakes.lowerCase;
    return hangulKeys.contains(text.front()) ? mistakes.hangulMode : mistakes.other;
}

bool isAsciiDigit(QChar character)
{
    return character >= u'0' && character <= u'9';
}

} // namespace

QString Input::cleaned(QString text)
{
    // Not NFKC, which would also pass off ③ and ³ as 3.
    constexpr char16_t fullWidthOffset = u'！' - u'!';
    for (QChar &character : text) {
        if (character >= u'！' && character <= u'～')
            character = QChar(character.unicode() - fullWidthOffset);
    }
    return text.remove(QChar::ByteOrderMark).trimmed();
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
    const QString letter = cleaned(text);
    if (letter == u'U')
        return Command::Up;
    if (letter == u'D')
        return Command::Down;
    throw InvalidInput(
        diagnose(letter, {Error::LowerCaseMove, Error::HangulMove, Error::NotAMove}));
}

Command Input::answer(const QString &text)
{
    const QString letter = cleaned(text);
    if (letter == u'R')
        return Command::Retry;
    if (letter == u'Q')
        return Command::Quit;
    throw InvalidInput(
        diagnose(letter, {Error::LowerCaseAnswer, Error::HangulAnswer, Error::NotAnAnswer}));
}

QList<Lane> Input::pattern(const QString &text)
{
    const QString letters = cleaned(text);
    if (letters.isEmpty() || letters.count(u'U') + letters.count(u'D') != letters.size())
        throw InvalidInput(Error::BadPattern);
    QList<Lane> lanes;
    for (const QChar letter : letters)
        lanes.append(letter == u'U' ? Lane::Up : Lane::Down);
    return lanes;
}
