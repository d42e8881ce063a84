#pragma once

#include "model/store/archive.h"
#include "model/store/mergereport.h"

#include <QPointer>
#include <QThread>

/// The one thread that uses the file of saved games, from launch to exit. Requests are queued to
/// its Archive in order, and answers come back through the event loop, so the window never stalls.
///
/// A `question` takes the Archive, runs on that thread, and returns an Answer. `then` gets its
/// value on this one, unless `context` has been destroyed by then.
class StoreThread : public QObject
{
    Q_OBJECT

public:
    explicit StoreThread(const QString &path);
    ~StoreThread() override;

    using Otherwise = std::function<void(Error)>;

    /// For an answer that may change the page, so the window ignores input until it has come.
    /// A refusal goes to `otherwise`, or without one leaves by refused().
    template <typename Question, typename Then>
    void askHoldingInput(QObject *context, Question question, Then then,
                         const Otherwise &otherwise = {})
    {
        const Otherwise refuse = otherwise ? otherwise : refuser();
        if (isWorking())
            return refuse(Errors::RecordsBusy);
        countWaiting(1);
        post(question, [=, this, alive = QPointer(context)](const auto &answer) {
            if (alive)
                hand(answer, then, refuse);
            countWaiting(-1);
        });
    }

    /// For an answer that leaves the page alone. A refusal goes to `otherwise`, or without one is
    /// dropped: changed() then says when to ask again.
    template <typename Question, typename Then>
    void askInBackground(QObject *context, Question question, Then then,
                         const Otherwise &otherwise = {})
    {
        post(question, [=, alive = QPointer(context)](const auto &answer) {
            if (alive)
                hand(answer, then, otherwise);
        });
    }

    /// Calls `then` once every question so far has had its answer.
    void afterEarlierAnswers(QObject *context, const std::function<void()> &then);

    /// For an import or an export, which shows its progress and can be cancelled. Play goes on
    /// meanwhile, and is saved when the work ends.
    using Job = std::function<Transfer::Result(Archive &, const Transfer::Progress &)>;
    void runWithProgress(QObject *context, Work work, const Job &job,
                         const std::function<void(const MergeReport &)> &then);

    /// Blocks until `work`, and all that was queued before it, has been done.
    void runBlocking(const std::function<void(Archive &)> &work);

    /// For closing: cancels long work, and waits for the saves. Returns how many games are unsaved.
    qsizetype finishSaving();

    /// An `otherwise` that emits refused().
    Otherwise refuser();

    bool isWaiting() const { return m_waiting > 0; }
    bool isWorking() const { return !m_work.isFinished(); }

public slots:
    void save(const Match &match);
    void leave();
    void discard(const Match &match);

signals:
    void refused(Error error);
    void waitingChanged(bool waiting);
    void workStarted(Work work, const QFuture<void> &future);

    // These five signals are passed on from the Archive.
    void upgradingChanged(bool upgrading);
    void problemChanged(const std::optional<StoreProblem> &problem);
    void changed();
    void revised(const Match &stored);
    void erased(QUuid id);

private:
    template <typename Question, typename Receive>
    void post(Question question, Receive receive)
    {
        QMetaObject::invokeMethod(&m_inbox, [=, this] {
            m_archive->saveIfDue();
            QMetaObject::invokeMethod(this,
                                      [=, answer = question(*m_archive)] { receive(answer); });
        });
    }

    template <typename Value, typename Then>
    static void hand(const Answer<Value> &answer, Then then, const Otherwise &otherwise)
    {
        if (const auto *value = std::get_if<Value>(&answer))
            then(*value);
        else if (otherwise)
            otherwise(std::get<Error>(answer));
    }

    void openArchive(const QString &path);
    void beginWork(Work work, const QFuture<void> &future);
    void countWaiting(int more);

    QThread m_thread;
    QObject m_inbox;                    ///< Lives on the store's thread.
    std::unique_ptr<Archive> m_archive; ///< Made, used and destroyed there too.
    QFuture<void> m_work;
    int m_waiting = 0;
};
