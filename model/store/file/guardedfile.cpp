#include "model/store/file/guardedfile.h"

#include "model/store/recovery/sidefiles.h"
#include "model/store/transfer.h"

#include <utility>

GuardedFile::GuardedFile(const QString &path, QObject *parent)
    : QObject(parent)
    , m_path(path)
    , m_watch(path)
{
    connect(&m_watch, &FileWatch::changed, this, &GuardedFile::changed);
}

bool GuardedFile::read(const GameFile::Work &work)
{
    if (m_lent)
        return false;
    const Failure failure = attempt([&] { GameFile(m_path).read(work); });
    announce([&] { m_readFailure = failure; });
    return !failure;
}

bool GuardedFile::write(const GameFile::Work &work, GameFile::Sync sync,
                        std::chrono::milliseconds patience)
{
    if (m_lent)
        return false;
    const bool done = tryWrite(work, sync, patience);
    announce([&] { m_writeFailure = m_lastFailure; });
    if (done && m_readFailure)
        read([](Connection &) {});
    return done;
}

bool GuardedFile::tryWrite(const GameFile::Work &work, GameFile::Sync sync,
                           std::chrono::milliseconds patience)
{
    return !m_lent && !attempt([&] { GameFile(m_path, patience).write(work, sync); });
}

void GuardedFile::reportUnwritable()
{
    announce([this] { m_writeFailure = StoreFailure::Kind::Unavailable; });
}

bool GuardedFile::isBusy() const
{
    return m_lent || m_awaitsRescue || m_lastFailure == StoreFailure::Kind::Busy;
}

bool GuardedFile::mayRecover() const
{
    return !m_lent && m_lastFailure != StoreFailure::Kind::NewerVersion;
}

bool GuardedFile::hasChanged()
{
    m_watch.look();
    return m_watch.isUnsettled();
}

std::optional<StoreProblem> GuardedFile::problem() const
{
    const Failure failure = m_writeFailure ? m_writeFailure : m_readFailure;
    if (!failure)
        return m_setAside;
    const bool newer = failure == StoreFailure::Kind::NewerVersion;
    return StoreProblem{newer ? StoreProblem::Kind::NewerVersion : StoreProblem::Kind::NotSaving,
                        m_path};
}

void GuardedFile::rescueIfDue()
{
    m_lookedForRescues = true;
    if (SideFiles::awaitingRescue(m_path).isEmpty())
        return;
    if (!m_defersRescues) {
        takeBack(Transfer::rescue(m_path));
    } else if (!std::exchange(m_awaitsRescue, true)) {
        QMetaObject::invokeMethod(this, &GuardedFile::rescueDue, Qt::QueuedConnection);
    }
}

void GuardedFile::lend()
{
    m_lent = true;
    m_watch.setMayOpen(false);
}

void GuardedFile::takeBack(const std::optional<StoreProblem> &rescue)
{
    m_lent = false;
    m_watch.setMayOpen(true);
    m_awaitsRescue = false;
    m_watch.remember();
    if (rescue)
        announce([&] { m_setAside = rescue; });
    QMetaObject::invokeMethod(this, &GuardedFile::changed, Qt::QueuedConnection);
}

GuardedFile::Failure GuardedFile::attempt(const std::function<void()> &use)
{
    using enum StoreFailure::Kind;
    if (!m_lookedForRescues)
        rescueIfDue();
    m_watch.look();
    Failure failure = failureOf(use);
    // A backup that is still being copied in looks damaged too.
    if (failure == Damaged)
        failure = m_watch.isInFlux() ? Busy : failureOf(use);
    if (failure == Damaged && SideFiles::setAside(m_path)) {
        rescueIfDue();
        failure = failureOf(use);
    }
    m_watch.remember();
    if (!failure && (m_readFailure || m_lastFailure == Busy))
        QMetaObject::invokeMethod(this, &GuardedFile::changed, Qt::QueuedConnection);
    return m_lastFailure = failure;
}

void GuardedFile::announce(const std::function<void()> &change)
{
    const std::optional<StoreProblem> before = problem();
    change();
    if (problem() != before)
        emit problemChanged(problem());
}
