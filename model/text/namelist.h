#pragma once

#include "model/rules/errors.h"

#include <QStringList>

namespace Errors {
inline constexpr Error NoNames{QT_TRANSLATE_NOOP(
    "Errors", "The list has a heading, but no names under it. Copy the rows with the names too.")};
inline constexpr Error SeveralColumns{
    QT_TRANSLATE_NOOP("Errors", "The list has several columns. Copy only the one with the names.")};
inline constexpr Error NamelessRow{QT_TRANSLATE_NOOP(
    "Errors", "A row of the list has nothing in the name's column. Copy only that column.")};
} // namespace Errors

/// The names in a pasted list: lines, one line with separators, a spreadsheet's rows or a roster.
struct NameList
{
    /// Leaves out row numbers, bullets, quotes, headings and totals. Gives every name, or else
    /// throws InvalidInput with the reason why it cannot tell which they are.
    static NameList read(const QString &text);

    /// One name of three words or more, which is likelier a list with spaces between its names.
    bool mayLackCommas() const;

    QStringList names;
};
