#include "model/store/storeproblem.h"

#include "model/text/texts.h"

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
    case Kind::OwnFault:
        return withPath(tr("A fault in the game keeps it from reading or saving records. This file "
                           "is left as it is:"));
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
    if (rescued->games() == 0)
        return tr(
            "The records were damaged, and no game could be read. The old file is kept here:");
    // Never "all": a damaged file cannot tell how many games it had.
    return tr("The records were damaged. %Ln games could be rescued. The old file is kept here:",
              nullptr, rescued->games());
}
