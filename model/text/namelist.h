#pragma once

#include <QStringList>

/// The names in a pasted list: lines, one line with separators, or a spreadsheet's rows.
struct NameList
{
    /// Leaves out row numbers, bullets, quotes and a heading. Throws InvalidInput if several
    /// columns hold text and no heading tells which has the names.
    static NameList read(const QString &text);

    /// One name of three words or more, which is likelier a list with spaces between its names.
    bool mayLackCommas() const;

    QStringList names;
};
