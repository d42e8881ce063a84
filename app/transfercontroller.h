#pragma once

#include "model/records/work.h"
#include "model/store/archive.h"
#include "model/store/transfer.h"

#include <QThread>

#include <memory>

/// Runs imports, exports and rescues on another thread, one at a time. Play goes on meanwhile, and
/// is saved when the work ends.
class TransferController : public QObject
{
    Q_OBJECT

public:
    using Answer = std::function<void(const Transfer::Result &)>;

    explicit TransferController(Archive &archive, QObject *parent = nullptr);
    ~TransferController() override;

    bool isWorking() const { return m_thread != nullptr; }

    void importFrom(const QString &file, const Answer &answer);
    void exportTo(const QString &file, const Answer &answer);

    /// Only the games that could not be saved.
    void exportUnsavedTo(const QString &file, const Answer &answer);

    /// Cancels the work in hand, and returns once it has ended.
    void stop();

public slots:
    void cancel();

signals:
    void started(Work work);
    void progressed(int percent);
    void finished();

private:
    using Job = std::function<Transfer::Result(const Transfer::Progress &)>;

    void startExport(const QString &file, bool unsavedOnly, const Answer &answer);
    void rescue();
    void start(Work work, const Job &job, const Answer &answer);
    void finish();

    Archive &m_archive;
    std::unique_ptr<QThread> m_thread;
    Work m_work = Work::Import;
    Answer m_answer;

    // Written by the thread, and read once it has ended.
    Transfer::Result m_result;
    std::optional<StoreProblem> m_rescue;
};
