#pragma once

#include "model/rules/errors.h"

#include <QCoreApplication>

namespace Errors {
inline constexpr Error NoNames{QT_TRANSLATE_NOOP("Errors", "The pasted text holds no name.")};
} // namespace Errors

/// The names in a pasted list or roster, by the rule in docs/formats.md. A doubtful cell is taken
/// for a name, because a wrong seat is seen and a missing pupil is not.
struct NameList
{
    Q_DECLARE_TR_FUNCTIONS(NameList)

public:
    /// Throws InvalidInput if there is no name.
    static NameList read(const QString &text);

    /// One name of three words or more, which is likelier a list with spaces between its names.
    bool mayLackCommas() const { return names.size() == 1 && names.first().count(u' ') >= 2; }

    /// One line: how many there are, and what was left out.
    QString report() const;

    QStringList names;
    QStringList leftOut; ///< What looks most like a name comes first.
};
