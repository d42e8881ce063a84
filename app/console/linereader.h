#pragma once

#include <QStringConverter>

#include <iosfwd>
#include <optional>
#include <variant>

/// Splits a stream into lines ended by LF, CRLF or CR. The text is UTF-8, or UTF-16 if it starts
/// with that byte-order mark. It never waits for a byte beyond the line that it returns.
class LineReader
{
public:
    static constexpr int maxLineBytes = 4096;

    enum class Stop {
        EndOfInput,
        UnmarkedUtf16, ///< The input ended, and its NUL bytes suggest why it made no sense.
        LineTooLong,
    };

    explicit LineReader(std::istream &in);

    std::variant<QString, Stop> next();

private:
    QStringConverter::Encoding detectEncoding();
    std::optional<char16_t> nextUnit();
    QString decode(const QString &units) const;

    std::istream &m_in;
    std::optional<QStringConverter::Encoding> m_encoding;
    std::optional<char16_t> m_unreadUnit;
    bool m_afterCarriageReturn = false;
    bool m_sawNul = false;
};
