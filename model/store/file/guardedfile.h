#pragma once

#include "model/records/storeproblem.h"
#include "model/store/file/filewatch.h"
#include "model/store/file/gamefile.h"

/// The file of saved games, behind calls that never throw. A damaged file is set aside and rescued;
/// any other trouble becomes a problem() that lasts as long as its cause.
class GuardedFile : public QObject
{
    Q_OBJECT

public:
    explicit GuardedFile(const QString &path, QObject *parent = nullptr);

    const QString &path() const { return m_path; }

    /// The first read or write would do so too.
    void beginWatching() { m_watch.remember(); }

    /// Each returns whether `work` was done, or there was nothing to read.
    bool read(const GameFile::Work &work);
    bool write(const GameFile::Work &work, GameFile::Sync sync = GameFile::Sync::Now,
               std::chrono::milliseconds patience = Connection::usualPatience);

    /// A write that the player need not hear of if it fails.
    bool tryWrite(const GameFile::Work &work, GameFile::Sync sync,
                  std::chrono::milliseconds patience = Connection::usualPatience);

    /// For a write that failed before it reached the file.
    void reportUnwritable();

    /// Whether the last call failed only because something else is using the file.
    bool isBusy() const;

    /// Whether trying again after a while could help.
    bool mayRecover() const;
    bool isUnreadable() const { return m_readFailure.has_value(); }
    bool hasChanged();

    std::optional<StoreProblem> problem() const;

    /// From now on a rescue is asked for with rescueDue(), and not done on the spot.
    void deferRescues() { m_defersRescues = true; }
    void rescueIfDue();

    /// In between, another thread has the file, and every call here fails as busy.
    void lend();
    void takeBack(const std::optional<StoreProblem> &rescue);

signals:
    void problemChanged(const std::optional<StoreProblem> &problem);
    void rescueDue();

    /// The file may hold other games than it did, or can be read again.
    void changed();

private:
    using Failure = std::optional<StoreFailure::Kind>;

    Failure attempt(const std::function<void()> &use);
    void announce(const std::function<void()> &change);

    QString m_path;
    FileWatch m_watch;
    bool m_lookedForRescues = false;
    bool m_defersRescues = false;
    bool m_awaitsRescue = false;
    bool m_lent = false;
    Failure m_lastFailure;
    Failure m_readFailure;
    Failure m_writeFailure;
    std::optional<StoreProblem> m_setAside;
};
