#pragma once

#include "model/records/work.h"
#include "model/store/archive.h"

#include <QThread>

/// The one thread that uses the file of saved games, from launch to exit. Requests are queued to
/// its Archive in order, and answers come back through the event loop, so the window never waits.
///
/// A `question` takes the Archive, runs on that thread, and returns an Answer. `then` gets its
/// value on this one.
class StoreThread : public QObject
{
    Q_OBJECT

public:
    explicit StoreThread(const QString &path);
    ~StoreThread() override;

    using Otherwise = std::function<void(Error)>;

    /// For a request of the player's, whose answer may change the page. A refusal goes to
    /// `otherwise`, or without one leaves by refused().
    template <typename Question, typename Then>
    void ask(Question question, Then then, const Otherwise &otherwise = {})
    {
        if (isWorking())
            return emit refused(Error::RecordsBusy);
        countWaiting(1);
        fetch(question, then, [=, this](Refusal refusal) {
            if (refusal)
                otherwise ? otherwise(*refusal) : emit refused(*refusal);
            countWaiting(-1);
        });
    }

    /// For keeping a page up to date. If there is no answer, changed() says when to fetch again.
    template <typename Question, typename Then>
    void fetch(Question question, Then then, const std::function<void(Refusal)> &finally = {})
    {
        QMetaObject::invokeMethod(&m_inbox, [=, this] {
            m_archive->saveIfDue();
            QMetaObject::invokeMethod(this, [=, answer = question(*m_archive)] {
                if (const auto *value = std::get_if<0>(&answer))
                    then(*value);
                if (finally)
                    finally(refusalOf(answer));
            });
        });
    }

    /// For an import or an export, which shows its progress and can be cancelled. Play goes on
    /// meanwhile, and is saved when the work ends.
    using Job = std::function<Transfer::Result(Archive &, const Transfer::Progress &)>;
    void run(Work work, const Job &job, const std::function<void(const MergeReport &)> &then);

    /// Blocks until `work`, and all that was queued before it, has been done.
    void waitFor(const std::function<void(Archive &)> &work);

    /// For closing: cancels long work, and waits for the saves. Returns how many games are unsaved.
    qsizetype finishSaving();

    bool isWaiting() const { return m_waiting > 0; }
    bool isWorking() const { return !m_work.isFinished(); }

public slots:
    void save(const Match &match);
    void leave();

signals:
    void refused(Error error);
    void waitingChanged(bool waiting);
    void workStarted(Work work, const QFuture<void> &future);

    // These four are the Archive's.
    void problemChanged(const std::optional<StoreProblem> &problem);
    void changed();
    void revised(const Match &stored);
    void erased(QUuid id);

private:
    void openArchive(const QString &path);
    void beginWork(Work work, const QFuture<void> &future);
    void countWaiting(int more);

    QThread m_thread;
    QObject m_inbox;                    ///< Lives on that thread.
    std::unique_ptr<Archive> m_archive; ///< Made, used and destroyed there.
    QFuture<void> m_work;
    int m_waiting = 0;
};
