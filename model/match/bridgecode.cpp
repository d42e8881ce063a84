#include "model/match/bridgecode.h"

#include "model/rules/errors.h"
#include "model/text/input.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace {

constexpr int characterCount = 8;
constexpr int characterBits = 5;
constexpr int checkBits = 10;
constexpr quint32 checkModulus = 1021;
constexpr int dailyLength = 12;
constexpr int koreaOffsetSeconds = 9 * 60 * 60;

quint64 withCheck(quint32 payload)
{
    return quint64{payload} << checkBits | payload % checkModulus;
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

/// The payload of a folded code, if its check holds.
std::optional<quint32> decode(QString code)
{
    code.removeIf([](QChar character) { return character.isSpace() || character == u'-'; });
    code.replace(u'O', u'0').replace(u'I', u'1').replace(u'L', u'1');
    if (code.size() != characterCount)
        return std::nullopt;
    quint64 value = 0;
    for (const QChar character : std::as_const(code)) {
        const qsizetype digit = BridgeCode::alphabet.indexOf(character);
        if (digit < 0)
            return std::nullopt;
        value = value << characterBits | static_cast<quint64>(digit);
    }
    const auto payload = static_cast<quint32>(value >> checkBits);
    return value == withCheck(payload) ? std::optional(payload) : std::nullopt;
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
    return text.contains(inHangulMode) ? Error::HangulCode : Error::BadCode;
}

QSet<quint32> payloadsIn(const QString &text)
{
    if (const auto payload = decode(asLatinKeys(text)))
        return {*payload};
    // In a longer text only the printed form counts: one in a thousand runs of any eight
    // characters passes the check, and would start a bridge that nobody meant.
    static const QRegularExpression printed(
        u"(?:(?<![0-9A-Z])(?<![0-9A-Z]-)|(?<=CODE-))[0-9A-Z]{4}-[0-9A-Z]{4}(?!-?[0-9A-Z])"_s);
    QSet<quint32> payloads;
    for (const QRegularExpressionMatch &match : printed.globalMatch(text)) {
        if (const auto payload = decode(match.captured()))
            payloads.insert(*payload);
    }
    return payloads;
}

} // namespace

BridgeCode::BridgeCode(int length, quint32 seed)
    : m_length(length)
    , m_seed(seed % (1U << seedBits))
{
    if (!Bridge::isValidLength(length))
        throw InvalidInput(Error::BadLength);
}

BridgeCode BridgeCode::parse(const QString &text)
{
    const QSet<quint32> payloads = payloadsIn(folded(text));
    if (payloads.size() != 1)
        throw InvalidInput(payloads.isEmpty() ? whyNoCode(folded(text)) : Error::SeveralCodes);
    const quint32 payload = *payloads.begin();
    const auto length = static_cast<int>(payload >> seedBits);
    if (!Bridge::isValidLength(length))
        throw InvalidInput(Error::NewerCode);
    return {length, payload};
}

BridgeCode BridgeCode::daily(QDate day)
{
    return {dailyLength, static_cast<quint32>(day.year() * 10000 + day.month() * 100 + day.day())};
}

std::optional<QDate> BridgeCode::day() const
{
    const auto number = static_cast<int>(m_seed);
    const QDate date(number / 10000, number / 100 % 100, number % 100);
    return m_length == dailyLength && date >= firstDay() ? std::optional(date) : std::nullopt;
}

std::optional<QDate> BridgeCode::dayAsOf(QDate today) const
{
    return day() <= today.addDays(1) ? day() : std::nullopt;
}

Bridge BridgeCode::bridge() const
{
    const QByteArray name = u"bridge-crossing:1:%1:%2"_s.arg(m_length).arg(m_seed).toLatin1();
    const QByteArray hash = QCryptographicHash::hash(name, QCryptographicHash::Sha256);
    int nextColumn = 0;
    return {m_length, [&] {
                const int column = nextColumn++;
                return hash[column / 8] >> (7 - column % 8) & 1;
            }};
}

QString BridgeCode::toString() const
{
    quint64 value = withCheck(static_cast<quint32>(m_length) << seedBits | m_seed);
    QString code;
    for (int written = 0; written < characterCount; ++written, value >>= characterBits)
        code.prepend(
            BridgeCode::alphabet[static_cast<qsizetype>(value % BridgeCode::alphabet.size())]);
    return code.insert(characterCount / 2, u'-');
}

QDate dateInKorea(const QDateTime &moment)
{
    return moment.toOffsetFromUtc(koreaOffsetSeconds).date();
}

QDateTime nextMidnightInKorea(const QDateTime &moment)
{
    QDateTime midnight = moment.toOffsetFromUtc(koreaOffsetSeconds).addDays(1);
    midnight.setTime({0, 0});
    return midnight;
}
