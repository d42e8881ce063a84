#pragma once

#include <QString>

#include <functional>

/// What this process asks of the disk. The test program defines the system's functions for that
/// itself, so SQLite and Qt call these, which report and then do the real thing. Linux only.
struct DiskEvent
{
    enum class Kind { Write, Sync, Unlink };

    Kind kind;
    QString path;
    qint64 offset = 0;
    QByteArray bytes = {};
};

/// Calls `listener` just before each event, for as long as it lives.
class DiskTap
{
public:
    explicit DiskTap(std::function<void(const DiskEvent &)> listener);
    ~DiskTap();
    Q_DISABLE_COPY_MOVE(DiskTap)
};

/// While it lives, locking a file in `folder` fails as it does on some network shares.
struct LocklessFolder
{
    explicit LocklessFolder(const QString &folder);
    ~LocklessFolder();
    Q_DISABLE_COPY_MOVE(LocklessFolder)
};
