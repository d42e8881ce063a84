#pragma once

#include <QFile>
#include <QScopeGuard>

#include <unistd.h>

/// Until it is destroyed, the process cannot write in `folder`.
inline auto readOnly(const QString &folder)
{
    constexpr uid_t nobody = 65534;
    const uid_t user = geteuid();
    QFile::setPermissions(folder, QFile::Permissions(0x5555));
    if (user == 0 && seteuid(nobody) != 0) // Permissions do not bind root.
        qFatal("cannot give up root");
    return qScopeGuard([=] {
        if (seteuid(user) != 0)
            qFatal("cannot get root back");
        QFile::setPermissions(folder, QFile::Permissions(0x7755));
    });
}
