#include "tests/support/disktap.h"

#include <QFile>

#include <utility>

#ifdef Q_OS_LINUX
#include <cerrno>
#include <cstdarg>
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace {

std::function<void(const DiskEvent &)> diskListener;
QString locklessFolder;

} // namespace

DiskTap::DiskTap(std::function<void(const DiskEvent &)> listener)
{
    diskListener = std::move(listener);
}

DiskTap::~DiskTap()
{
    diskListener = nullptr;
}

LocklessFolder::LocklessFolder(const QString &folder)
{
    locklessFolder = folder;
}

LocklessFolder::~LocklessFolder()
{
    locklessFolder.clear();
}

#ifdef Q_OS_LINUX

namespace {

/// The listener may use the disk itself.
void report(const std::function<DiskEvent()> &event)
{
    if (auto listener = std::exchange(diskListener, nullptr)) {
        listener(event());
        diskListener = std::move(listener);
    }
}

QString pathOf(int file)
{
    return QFile::symLinkTarget("/proc/self/fd/" + QString::number(file));
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the system's names are
// reserved.
extern "C" ssize_t pwrite64(int file, const void *bytes, size_t size, off64_t offset)
{
    report([&] {
        return DiskEvent{
            DiskEvent::Kind::Write, pathOf(file), offset,
            QByteArray(static_cast<const char *>(bytes), static_cast<qsizetype>(size))};
    });
    return syscall(SYS_pwrite64, file, bytes, size, offset);
}

extern "C" int fcntl64(int file, int command, ...)
{
    va_list rest;
    va_start(rest, command);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    if (command == F_SETLK && !locklessFolder.isEmpty()
        && pathOf(file).startsWith(locklessFolder)) {
        errno = ENOLCK;
        return -1;
    }
    return static_cast<int>(syscall(SYS_fcntl, file, command, argument));
}

// An SQLite that was built against an older C library calls it by this name.
extern "C" [[gnu::alias("fcntl64")]] int fcntl(int file, int command, ...);

extern "C" int fsync(int file)
{
    report([&] { return DiskEvent{DiskEvent::Kind::Sync, pathOf(file)}; });
    return static_cast<int>(syscall(SYS_fsync, file));
}

extern "C" int fdatasync(int file)
{
    return fsync(file);
}

extern "C" int unlink(const char *path) noexcept
{
    report([&] { return DiskEvent{DiskEvent::Kind::Unlink, QFile::decodeName(path)}; });
    return unlinkat(AT_FDCWD, path, 0);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

#endif
