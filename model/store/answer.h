#pragma once

#include "model/rules/errors.h"

#include <optional>
#include <variant>

/// The store's answer to a request: unset if it was carried out.
using Refusal = std::optional<Error>;

/// Its answer to a question: a value, or the reason why there is none.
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

namespace Errors {
inline constexpr Error RecordsBusy{
    QT_TRANSLATE_NOOP("Errors", "The records are in use. Please wait a moment.")};
inline constexpr Error Unreadable{QT_TRANSLATE_NOOP("Errors", "The record could not be read.")};
inline constexpr Error OpenElsewhere{
    QT_TRANSLATE_NOOP("Errors", "That game is being played in another window.")};
inline constexpr Error FirstPlayUnfinished{
    QT_TRANSLATE_NOOP("Errors", "Finish your first game on that bridge first.")};
inline constexpr Error NotErased{QT_TRANSLATE_NOOP("Errors", "The records could not be deleted.")};
inline constexpr Error DamagedCopyKept{QT_TRANSLATE_NOOP(
    "Errors", "The friend was removed, but the damaged records could not be deleted.")};
inline constexpr Error NotImported{
    QT_TRANSLATE_NOOP("Errors", "Nothing was imported, because games cannot be saved just now.")};
inline constexpr Error NotExported{QT_TRANSLATE_NOOP(
    "Errors", "That file could not be written. Check its folder and the free space.")};
inline constexpr Error Cancelled{QT_TRANSLATE_NOOP("Errors", "Cancelled. Nothing has changed.")};
inline constexpr Error FileUnreadable{
    QT_TRANSLATE_NOOP("Errors", "That file could not be opened.")};
inline constexpr Error FileWithoutRecords{
    QT_TRANSLATE_NOOP("Errors", "That file holds no records of this game.")};
inline constexpr Error FileFromNewerVersion{
    QT_TRANSLATE_NOOP("Errors", "That file needs a newer version of the game.")};
inline constexpr Error FileTooLarge{
    QT_TRANSLATE_NOOP("Errors", "A file larger than 512 MiB cannot be imported.")};
inline constexpr Error FileExists{
    QT_TRANSLATE_NOOP("Errors", "A file of that name exists. Choose another name.")};
inline constexpr Error FileInUse{
    QT_TRANSLATE_NOOP("Errors", "The game keeps its records in that file. Choose another name.")};
} // namespace Errors
