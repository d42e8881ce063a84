#pragma once

#include "model/rules/bridge.h"

#include <QDate>
#include <QHashFunctions>

#include <optional>

/// Eight characters that name a bridge for good. docs/formats.md states the format.
class BridgeCode
{
public:
    static constexpr int seedBits = 25;

    /// Crockford's base 32.
    static constexpr QStringView alphabet = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    /// Keeps the low 25 bits of `seed`. Throws InvalidInput for a length out of range.
    BridgeCode(int length, quint32 seed);

    /// The length and the seed that eight capitals and digits stand for, if their check holds.
    static std::optional<quint32> payloadOf(QString code);

    static BridgeCode daily(QDate day);

    /// The first day that has a bridge.
    static QDate firstDay() { return {2000, 1, 1}; }

    /// The date that the seed spells, if the code has the form of a daily bridge's.
    std::optional<QDate> day() const;

    /// The day that games on this bridge belong to. A random code can spell a date centuries ahead,
    /// so it counts only once that date has come, or is tomorrow: a friend's clock may be early.
    std::optional<QDate> dayAsOf(QDate today) const;

    int length() const { return m_length; }
    Bridge bridge() const;
    QString toString() const;

    bool operator==(const BridgeCode &) const = default;
    friend size_t qHash(BridgeCode code, size_t seed = 0)
    {
        return qHashMulti(seed, code.m_length, code.m_seed);
    }

private:
    int m_length;
    quint32 m_seed;
};
