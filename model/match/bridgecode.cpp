#include "model/match/bridgecode.h"

#include "model/rules/errors.h"

#include <QCryptographicHash>

using namespace Qt::StringLiterals;

namespace {

constexpr int characterCount = 8;
constexpr int characterBits = 5;
constexpr int checkBits = 10;
constexpr quint32 checkModulus = 1021;
constexpr int dailyLength = 12;

quint64 withCheck(quint32 payload)
{
    return quint64{payload} << checkBits | payload % checkModulus;
}

} // namespace

BridgeCode::BridgeCode(int length, quint32 seed)
    : m_length(length)
    , m_seed(seed % (1U << seedBits))
{
    if (!Bridge::isValidLength(length))
        throw InvalidInput(Errors::BadLength);
}

std::optional<quint32> BridgeCode::payloadOf(QString code)
{
    code.removeIf([](QChar character) { return character.isSpace() || character == u'-'; });
    code.replace(u'O', u'0').replace(u'I', u'1').replace(u'L', u'1');
    if (code.size() != characterCount)
        return std::nullopt;
    quint64 value = 0;
    for (const QChar character : std::as_const(code)) {
        const qsizetype digit = alphabet.indexOf(character);
        if (digit < 0)
            return std::nullopt;
        value = value << characterBits | static_cast<quint64>(digit);
    }
    const auto payload = static_cast<quint32>(value >> checkBits);
    return value == withCheck(payload) ? std::optional(payload) : std::nullopt;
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
    QString code(characterCount + 1, u'-');
    for (const int place : {8, 7, 6, 5, 3, 2, 1, 0}) {
        code[place] = alphabet[static_cast<qsizetype>(value % alphabet.size())];
        value >>= characterBits;
    }
    return code;
}
