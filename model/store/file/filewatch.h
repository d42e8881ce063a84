#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <optional>

/// Notices when someone else writes, replaces or deletes a file. It never polls.
class FileWatch : public QObject
{
    Q_OBJECT

public:
    explicit FileWatch(QString path);

    /// Looks now. True while there is a change that changed() has yet to tell of.
    bool look();

    /// Call it after writing, so that one's own change is not reported.
    void remember();

    /// Waits until the file has been left alone for `calm`. False as soon as it changes instead.
    bool awaitCalm(std::chrono::milliseconds calm) const;

signals:
    /// Comes once the file has been left alone for a moment.
    void changed();

private:
    using Stamp = std::tuple<qint64, qint64, qint64, QByteArray>;

    Stamp stamp() const;

    QString m_path;
    std::optional<Stamp> m_known;
    QFileSystemWatcher m_watcher;
    QTimer m_calm;
};
