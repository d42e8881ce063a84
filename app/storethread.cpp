#include "app/storethread.h"

using namespace Qt::StringLiterals;

StoreThread::StoreThread(const QString &path)
{
    m_thread.setObjectName(u"store"_s);
    m_inbox.moveToThread(&m_thread);
    m_thread.start();
    QMetaObject::invokeMethod(&m_inbox, [this, path] { openArchive(path); });
}

StoreThread::~StoreThread()
{
    m_work.cancel();
    runBlocking([this](Archive & /*archive*/) { m_archive.reset(); });
    m_thread.quit();
    m_thread.wait();
}

void StoreThread::openArchive(const QString &path)
{
    m_archive = std::make_unique<Archive>(path);
    connect(m_archive.get(), &Archive::problemChanged, this, &StoreThread::problemChanged);
    connect(m_archive.get(), &Archive::changed, this, &StoreThread::changed);
    connect(m_archive.get(), &Archive::revised, this, &StoreThread::revised);
    connect(m_archive.get(), &Archive::erased, this, &StoreThread::erased);
    connect(&m_archive->file(), &GuardedFile::upgradingChanged, this,
            &StoreThread::upgradingChanged);
    connect(&m_archive->file(), &GuardedFile::rescueStarted, this,
            [this](const QFuture<void> &rescue) { beginWork(Work::Rescue, rescue); });
}

void StoreThread::save(const Match &match)
{
    QMetaObject::invokeMethod(&m_inbox, [this, match] { m_archive->saveSoon(match); });
}

void StoreThread::leave()
{
    QMetaObject::invokeMethod(&m_inbox, [this] { m_archive->leave(); });
}

void StoreThread::discard(const Match &match)
{
    QMetaObject::invokeMethod(&m_inbox, [this, match] { m_archive->discard(match); });
}

void StoreThread::afterEarlierAnswers(QObject *context, const std::function<void()> &then)
{
    askInBackground(
        context, [](Archive &) { return Answer<bool>(true); }, [then](bool) { then(); });
}

void StoreThread::runWithProgress(QObject *context, Work work, const Job &job,
                                  const std::function<void(const MergeReport &)> &then)
{
    if (isWorking())
        return emit refused(Errors::RecordsBusy);
    const auto promise = std::make_shared<QPromise<void>>();
    promise->start();
    beginWork(work, promise->future());
    const auto question = [=](Archive &archive) {
        return job(archive, Transfer::reportingTo(*promise));
    };
    post(question, [=, this, alive = QPointer(context)](const Transfer::Result &result) {
        promise->finish();
        if (alive)
            hand(result, then, refuser());
    });
}

void StoreThread::runBlocking(const std::function<void(Archive &)> &work)
{
    const auto afterSaving = [&] {
        m_archive->saveIfDue();
        work(*m_archive);
    };
    QMetaObject::invokeMethod(&m_inbox, afterSaving, Qt::BlockingQueuedConnection);
}

qsizetype StoreThread::finishSaving()
{
    m_work.cancel();
    qsizetype unsaved = 0;
    runBlocking([&](Archive &archive) {
        archive.flushPatiently();
        unsaved = archive.unsaved().size();
    });
    return unsaved;
}

void StoreThread::beginWork(Work work, const QFuture<void> &future)
{
    if (isWorking()) // An import has met damage, and its own bar covers the rescue.
        return;
    m_work = future;
    emit workStarted(work, future);
}

void StoreThread::countWaiting(int more)
{
    m_waiting += more;
    emit waitingChanged(isWaiting());
}

StoreThread::Otherwise StoreThread::refuser()
{
    return [this](Error error) { emit refused(error); };
}

#include "moc_storethread.cpp"
