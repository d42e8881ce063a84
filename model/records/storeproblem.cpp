#include "model/records/storeproblem.h"

#include "model/rules/errors.h"

#include <QDir>

QString StoreProblem::text() const
{
    const auto withPath = [this](const QString &message) {
        return errorLine(message) + u'\n' + QDir::toNativeSeparators(path);
    };
    switch (kind) {
    case Kind::NotSaving:
        return withPath(tr("Games are not being saved. Saving resumes once this file can be "
                           "written:"));
    case Kind::NewerVersion:
        return withPath(tr("Games are not being saved. This file is from a newer version and is "
                           "left untouched:"));
    case Kind::SetAside:
        return withPath(rescueText());
    }
    Q_UNREACHABLE();
}

QString StoreProblem::rescueText() const
{
    if (!rescued)
        return tr("The records were damaged. Their rescue is unfinished, and goes on at the next "
                  "start. The old file:");
    const QString text =
        rescued->isWhole() ? tr(
            "The records were damaged. All games were rescued (%1). The old file is kept here:")
                           : tr("The records were damaged. Games rescued: %1; no more could be "
                                "read. The old file is kept here:");
    return text.arg(rescued->games());
}
