#pragma once

#include <QString>

#include <optional>
#include <stdexcept>
#include <variant>

/// Why a request was refused. It travels as a value, so that the text can change language on
/// screen and can never echo what was typed.
enum class Error {
    BadLength,
    BadDraw,
    BadPattern,
    NotAMove,
    NotAnAnswer,
    LowerCaseMove,
    LowerCaseAnswer,
    HangulMove,
    HangulAnswer,
    NoGame,
    Fallen,
    NotFallen,
    GameOver,
    BadCode,
    NewerCode,
    SeveralCodes,
    BadPartySize,
    EmptyName,
    LongName,
    RepeatedName,
    OpenElsewhere,
    Unreadable,
    NotErased,
    RecordsBusy,
    FileUnreadable,
    FileWithoutRecords,
    FileFromNewerVersion,
    FileTooLarge,
    FileExists,
    FileInUse,
    NotImported,
    NotExported,
    Cancelled,
    OutputFailed,
    HangulCode,
    KeyTaken,
    KeyReserved,
    NoWindow,
    Unfinished,
    FirstPlayUnfinished,
    FutureDay,
    LongChat,
    NoResults,
    WalkedBefore,
    SeveralColumns,
    KeyUnusable,
    NoNames,
    NamelessRow,
};

/// The answer to a request: unset if it was carried out.
using Refusal = std::optional<Error>;

/// The answer to a question: a value, or the reason why there is none.
template <typename Value>
using Answer = std::variant<Value, Error>;

template <typename Value>
Refusal refusalOf(const Answer<Value> &answer)
{
    const auto *error = std::get_if<Error>(&answer);
    return error ? Refusal(*error) : Refusal();
}

template <typename Value>
Value valueOr(const Answer<Value> &answer, const Value &otherwise = {})
{
    const auto *value = std::get_if<Value>(&answer);
    return value ? *value : otherwise;
}

// These two are defined with the other wording, in model/text/errortexts.cpp. They are declared
// here because an exception's what() is its error's text.

/// The one line to show for `error`, in the current language. It starts with "[ERROR] ".
QString errorText(Error error);

/// Puts "[ERROR] " before `message`.
QString errorLine(const QString &message);

/// A bad value. Nothing has changed when it is thrown.
class InvalidInput : public std::invalid_argument
{
public:
    explicit InvalidInput(Error error);
    Error error() const { return m_error; }

private:
    Error m_error;
};

/// A call at the wrong time, such as a move after a fall. Nothing has changed when it is thrown.
class IllegalState : public std::logic_error
{
public:
    explicit IllegalState(Error error);
    Error error() const { return m_error; }

private:
    Error m_error;
};
