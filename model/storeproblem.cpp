#include "model/storeproblem.h"

#include "model/errors.h"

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
        return withPath(tr("The records were damaged, so they start afresh. The old file is kept "
                           "here:"));
    }
    Q_UNREACHABLE();
}
