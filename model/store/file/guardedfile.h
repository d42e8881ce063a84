#pragma once

#include "model/store/file/filewatch.h"
#include "model/store/file/gamefile.h"
#include "model/store/storeproblem.h"

#include <QFuture>

/// The file of saved games, behind calls that throw no StoreFailure. This is the one place that
/// decides that it is damaged, and then sets it aside and rescues it. Any other trouble becomes a
/// problem() that lasts as long as its cause.
class GuardedFile : public QObject
{
    Q_OBJECT

public:
    explicit GuardedFile(const QString &path);

    /// The real file, if the path given was a link.
    const QString &path() const { return m_path; }

    /// Each may run `work` more than once.
    StoreTrouble query(const GameFile::Work &work);
    StoreTrouble commit(const GameFile::Work &work,
                        std::chrono::milliseconds patience = Connection::usualPatience);

    /// Says how the last try at saving games went, which is for the player to know.
    void noteSaving(StoreTrouble failure);
    /// Call it after an erasure: it deletes the files that were set aside, and stops naming them.
    void removeSideFiles();

    /// The damaged files that have been set aside, and whose rescue is done.
    QStringList rescuedCopies() const;
    bool removeRescuedCopy(const QString &file);

    /// How the last read went, and how the last save or else that read went.
    StoreTrouble readFailure() const { return m_readFailure; }
    StoreTrouble trouble() const { return m_saveFailure ? m_saveFailure : m_readFailure; }

    bool hasChanged() { return m_watch.look(); }
    std::optional<StoreProblem> problem() const;

signals:
    void problemChanged(const std::optional<StoreProblem> &problem);

    /// `rescue` tells its progress, and cancelling it leaves the rest for the next start.
    void rescueStarted(const QFuture<void> &rescue);

    /// A file of an earlier format is being migrated, or no longer is. That can take seconds.
    void upgradingChanged(bool upgrading);
    /// The file may hold other games than it did, or can be read again.
    void changed();

private:
    StoreTrouble useAndMend(const std::function<void()> &use);
    StoreTrouble tellingOfUpgrade(const std::function<void()> &use);
    StoreTrouble mendIfDamaged();
    void rescueSideFiles();
    void announce(const std::function<void()> &change);

    QString m_path;
    FileWatch m_watch;
    bool m_lookedForSideFiles = false;
    int m_timesSetAside = 0;
    bool m_hasRejectedRead = false;
    StoreTrouble m_readFailure;
    StoreTrouble m_saveFailure;
    std::optional<StoreProblem> m_setAside;
};
