#pragma once

#include <QStringList>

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
