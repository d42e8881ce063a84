#include "app/console/linereader.h"

#include <QString>

#include <istream>
#include <utility>

LineReader::LineReader(std::istream &in)
    : m_in(in)
{
}

std::variant<QString, LineReader::Stop> LineReader::next()
{
    if (!m_encoding)
        m_encoding = detectEncoding();
    const int maxUnits = m_encoding == QStringConverter::Utf8 ? maxLineBytes : maxLineBytes / 2;
    QString units;
    while (const auto unit = nextUnit()) {
        if (std::exchange(m_afterCarriageReturn, *unit == u'\r') && *unit == u'\n')
            continue;
        if (*unit == u'\r' || *unit == u'\n')
            return decode(units);
        if (units.size() == maxUnits)
            return Stop::LineTooLong;
        m_sawNul = m_sawNul || *unit == u'\0';
        units.append(*unit);
    }
    if (!units.isEmpty())
        return decode(units);
    return m_sawNul ? Stop::UnmarkedUtf16 : Stop::EndOfInput;
}

QStringConverter::Encoding LineReader::detectEncoding()
{
    const int first = m_in.peek();
    if (first != 0xff && first != 0xfe)
        return QStringConverter::Utf8;
    m_in.ignore();
    if (m_in.peek() != (first == 0xff ? 0xfe : 0xff)) {
        m_unreadUnit = first;
        return QStringConverter::Utf8;
    }
    m_in.ignore();
    return first == 0xff ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

/// A byte of UTF-8, or two of UTF-16.
std::optional<char16_t> LineReader::nextUnit()
{
    if (m_unreadUnit)
        return std::exchange(m_unreadUnit, std::nullopt);
    int unit = m_in.get();
    if (m_encoding == QStringConverter::Utf16LE)
        unit += m_in.get() * 0x100;
    else if (m_encoding == QStringConverter::Utf16BE)
        unit = unit * 0x100 + m_in.get();
    return m_in ? std::optional(static_cast<char16_t>(unit)) : std::nullopt;
}

QString LineReader::decode(const QString &units) const
{
    return m_encoding == QStringConverter::Utf8 ? QString::fromUtf8(units.toLatin1()) : units;
}
