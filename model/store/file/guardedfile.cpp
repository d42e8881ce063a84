#include "model/store/file/guardedfile.h"

#include "model/store/file/fileheader.h"
#include "model/store/recovery/sidefiles.h"
#include "model/store/tables/schema.h"
#include "model/store/transfer.h"

#include <utility>

#include <QScopeGuard>

using namespace std::chrono_literals;

namespace {

/// In one run. A disk that spoils each new file would otherwise fill up with them.
constexpr int mostTimesSetAside = 3;

} // namespace

GuardedFile::GuardedFile(const QString &path)
    : m_path(realFileOf(path))
    , m_watch(m_path)
{
    connect(&m_watch, &FileWatch::changed, this, &GuardedFile::changed);
}

StoreTrouble GuardedFile::query(const GameFile::Work &work)
{
    const StoreTrouble failure = useAndMend([&] { GameFile{m_path}.read(work); });
    if (failure == StoreFailure::Kind::Rejected) {
        announce([this] { m_hasRejectedRead = true; });
        return failure;
    }
    // A read that has met damage would only meet it again, and so on without end.
    if (m_readFailure && m_readFailure != StoreFailure::Kind::Damaged && !failure)
        QMetaObject::invokeMethod(this, &GuardedFile::changed, Qt::QueuedConnection);
    announce([&] { m_readFailure = failure; });
    return failure;
}

StoreTrouble GuardedFile::commit(const GameFile::Work &work, std::chrono::milliseconds patience)
{
    const StoreTrouble failure = useAndMend([&] { GameFile{m_path, patience}.write(work); });
    if (failure)
        return failure;
    m_watch.remember();
    return m_readFailure ? query([](Connection &) {}) : StoreTrouble();
}

void GuardedFile::noteSaving(StoreTrouble failure)
{
    announce([&] { m_saveFailure = failure; });
}

void GuardedFile::removeSideFiles()
{
    SideFiles::removeAll(m_path);
    announce([&] { m_setAside.reset(); });
}

QStringList GuardedFile::rescuedCopies() const
{
    return SideFiles::rescued(m_path);
}

bool GuardedFile::removeRescuedCopy(const QString &file)
{
    const bool isGone = SideFiles::removeRescued(file);
    if (isGone && m_setAside && m_setAside->path == file)
        announce([&] { m_setAside.reset(); });
    return isGone;
}

std::optional<StoreProblem> GuardedFile::problem() const
{
    using enum StoreProblem::Kind;
    if (trouble() == StoreFailure::Kind::Rejected || (!trouble() && m_hasRejectedRead))
        return StoreProblem{OwnFault, m_path};
    const bool isNewer = trouble() == StoreFailure::Kind::NewerVersion;
    return trouble() ? StoreProblem{isNewer ? NewerVersion : NotSaving, m_path} : m_setAside;
}

StoreTrouble GuardedFile::useAndMend(const std::function<void()> &use)
{
    m_watch.look();
    if (!std::exchange(m_lookedForSideFiles, true))
        rescueSideFiles();
    const StoreTrouble failure = tellingOfUpgrade(use);
    if (failure != StoreFailure::Kind::Damaged && failure != StoreFailure::Kind::Rejected)
        return failure;
    const StoreTrouble unmended = mendIfDamaged();
    return unmended ? unmended : failureOf(use);
}

StoreTrouble GuardedFile::tellingOfUpgrade(const std::function<void()> &use)
{
    const int format = FileHeader::of(m_path).userVersion;
    if (format <= 0 || format >= Schema::version)
        return failureOf(use);
    emit upgradingChanged(true);
    const auto ended = qScopeGuard([this] { emit upgradingChanged(false); });
    return failureOf(use);
}

/// The failed work is no evidence, since it may have choked on something else. The file is checked.
StoreTrouble GuardedFile::mendIfDamaged()
{
    // A backup that is still being copied in looks like a file cut short, and a copy can pause.
    if (!m_watch.awaitCalm(FileHeader::of(m_path).isCutShort ? 5s : 0s))
        return StoreFailure::Kind::Busy;
    const StoreTrouble verdict = failureOf([this] { GameFile{m_path}.check(); });
    if (verdict != StoreFailure::Kind::Damaged || m_timesSetAside == mostTimesSetAside
        || !SideFiles::setAside(m_path))
        return verdict;
    ++m_timesSetAside;
    rescueSideFiles();
    return {};
}

void GuardedFile::rescueSideFiles()
{
    if (SideFiles::awaitingRescue(m_path).isEmpty())
        return;
    QPromise<void> promise;
    promise.start();
    emit rescueStarted(promise.future());
    if (const auto problem = Transfer::rescue(m_path, Transfer::reportingTo(promise)))
        announce([&] { m_setAside = problem; });
    promise.finish();
    m_watch.remember();
    QMetaObject::invokeMethod(this, &GuardedFile::changed, Qt::QueuedConnection);
}

void GuardedFile::announce(const std::function<void()> &change)
{
    const std::optional<StoreProblem> before = problem();
    change();
    if (problem() != before)
        emit problemChanged(problem());
}

#include "moc_guardedfile.cpp"
