#include "model/store/file/claims.h"

using namespace Qt::StringLiterals;

namespace {

/// A game is not in the file until its first move, so until then others know it by its bridge.
QString lockNameOf(const Match &match)
{
    const bool byBridge = match.code && match.game.commands().isEmpty();
    return (byBridge ? match.code->toString() : match.id.toString(QUuid::WithoutBraces))
           + ".lock"_L1;
}

} // namespace

Claims::Claims(const QDir &folder)
    : m_folder(folder)
{
}

bool Claims::take(const Match &match)
{
    const QString name = lockNameOf(match);
    if (match.game.isOver() || m_locks.contains(name))
        return true;
    QDir().mkpath(m_folder.path());
    auto lock = std::make_unique<QLockFile>(m_folder.filePath(name));
    lock->setStaleLockTime(0); // A game may stay open for days.
    // This fails while the owner lives, since it holds a native lock too. Qt's own takeover would
    // be stopped by a lock that a kill left empty.
    lock->removeStaleLockFile();
    if (!lock->tryLock())
        return lock->error() != QLockFile::LockFailedError;
    m_locks.emplace(name, std::move(lock));
    return true;
}

void Claims::releaseAllBut(const std::optional<Match> &kept)
{
    const QString name = kept && !kept->game.isOver() ? lockNameOf(*kept) : QString();
    std::erase_if(m_locks, [&](const auto &lock) { return lock.first != name; });
}
