#include "app/transfercontroller.h"

#include <utility>

TransferController::TransferController(Archive &archive, QObject *parent)
    : QObject(parent)
    , m_archive(archive)
{
    archive.file().deferRescues();
    connect(&archive.file(), &GuardedFile::rescueDue, this, &TransferController::rescue);
}

TransferController::~TransferController()
{
    cancel();
    if (m_thread)
        m_thread->wait();
}

void TransferController::importFrom(const QString &file, const Answer &answer)
{
    m_archive.flush();
    const auto job = [store = m_archive.file().path(), file](const Transfer::Progress &progress) {
        return Transfer::importGames(store, file, progress);
    };
    start(Work::Import, job, answer);
}

void TransferController::exportTo(const QString &file, const Answer &answer)
{
    m_archive.flush();
    startExport(file, false, answer);
}

void TransferController::exportUnsavedTo(const QString &file, const Answer &answer)
{
    startExport(file, true, answer);
}

void TransferController::stop()
{
    cancel();
    finish();
}

void TransferController::cancel()
{
    if (m_thread)
        m_thread->requestInterruption();
}

void TransferController::startExport(const QString &file, bool unsavedOnly, const Answer &answer)
{
    // The file dialog has asked about replacing.
    const Transfer::Export request{m_archive.file().path(), file, Transfer::IfExists::Replace,
                                   m_archive.unsaved(), unsavedOnly};
    start(
        Work::Export,
        [request](const auto &progress) { return Transfer::exportGames(request, progress); },
        answer);
}

void TransferController::rescue()
{
    const auto job = [this, store = m_archive.file().path()](const Transfer::Progress &progress) {
        m_rescue = Transfer::rescue(store, progress);
        return Transfer::Result();
    };
    start(Work::Rescue, job, [](const Transfer::Result &) {});
}

void TransferController::start(Work work, const Job &job, const Answer &answer)
{
    if (isWorking()) {
        answer(Error::RecordsBusy);
        return;
    }
    const auto progress = [this, shown = 0](double done) mutable {
        if (const int percent = qRound(100 * done); std::exchange(shown, percent) != percent)
            emit progressed(percent);
        return !QThread::currentThread()->isInterruptionRequested();
    };
    m_work = work;
    m_answer = answer;
    m_archive.file().lend();
    m_thread.reset(QThread::create([this, job, progress] { m_result = job(progress); }));
    connect(m_thread.get(), &QThread::finished, this, [this] {
        if (m_thread && m_thread->isFinished()) // Unless stop() has seen to it.
            finish();
    });
    emit started(work);
    m_thread->start();
}

void TransferController::finish()
{
    if (!m_thread)
        return;
    m_thread->wait();
    m_thread.reset();
    m_archive.file().takeBack(std::exchange(m_rescue, std::nullopt));
    if (m_work != Work::Rescue)
        m_archive.file().rescueIfDue();
    emit finished();
    std::exchange(m_answer, {})(m_result);
}
