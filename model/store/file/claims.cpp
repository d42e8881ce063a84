#include "model/store/file/claims.h"

#include "model/store/file/storefailure.h"

using namespace Qt::StringLiterals;

Claims::Claims(const QDir &folder)
    : m_folder(folder)
{
}

Claims::Outcome Claims::take(QUuid id)
{
    if (m_locks.contains(id))
        return Outcome::Held;
    QDir().mkpath(m_folder.path());
    auto lock = std::make_unique<QLockFile>(
        m_folder.filePath(id.toString(QUuid::WithoutBraces) + ".lock"_L1));
    lock->setStaleLockTime(0); // A game may stay open for days.
    // Removing by force is safe: a living owner holds a native lock too, and then the removal
    // fails. Qt's own takeover waits twice for the disk, and is stopped by a lock that a kill left
    // empty.
    lock->removeStaleLockFile();
    if (!lock->tryLock()) {
        qCWarning(storeLog) << "could not lock a game:" << lock->error();
        return lock->error() == QLockFile::LockFailedError ? Outcome::HeldElsewhere
                                                           : Outcome::Failed;
    }
    m_locks.emplace(id, std::move(lock));
    return Outcome::Held;
}

void Claims::releaseAllBut(std::optional<QUuid> kept)
{
    std::erase_if(m_locks, [&](const auto &lock) { return lock.first != kept; });
}
