#pragma once

#include <QtGlobal>

#include <stdexcept>
#include <string_view>

/// Why a request was refused, in English. errorText() translates it when it is shown, so it follows
/// a change of language and can never echo what was typed. Each is declared beside the code that
/// raises it.
struct Error
{
    std::string_view sourceText; ///< A string literal.

    bool operator==(const Error &) const = default;
};

namespace Errors {
inline constexpr Error BadLength{
    QT_TRANSLATE_NOOP("Errors", "The bridge length must be a number from 3 to 20.")};
inline constexpr Error BadDraw{QT_TRANSLATE_NOOP("Errors", "A column must be drawn as 0 or 1.")};
inline constexpr Error BadPattern{
    QT_TRANSLATE_NOOP("Errors", "A pattern must be made of the capitals U and D.")};
inline constexpr Error Fallen{
    QT_TRANSLATE_NOOP("Errors", "You have fallen. Press R to retry or Q to quit.")};
inline constexpr Error NotFallen{
    QT_TRANSLATE_NOOP("Errors", "You can retry or quit only after a fall. Press U or D.")};
inline constexpr Error GameOver{QT_TRANSLATE_NOOP("Errors", "This game is over. Start a new one.")};
} // namespace Errors

/// A bad value. Nothing has changed when it is thrown.
class InvalidInput : public std::invalid_argument
{
public:
    explicit InvalidInput(Error error)
        : std::invalid_argument(error.sourceText.data())
        , m_error(error)
    {
    }

    Error error() const { return m_error; }

private:
    Error m_error;
};

/// A call at the wrong time, such as a move after a fall. Nothing has changed when it is thrown.
class IllegalState : public std::logic_error
{
public:
    explicit IllegalState(Error error)
        : std::logic_error(error.sourceText.data())
        , m_error(error)
    {
    }

    Error error() const { return m_error; }

private:
    Error m_error;
};
