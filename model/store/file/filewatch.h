#pragma once

#include <QTimer>

#include <optional>

class QFileSystemWatcher;

/// Notices when someone else writes, replaces or deletes a file. It never polls.
class FileWatch : public QObject
{
    Q_OBJECT

public:
    explicit FileWatch(QString path, QObject *parent = nullptr);

    /// Looks now. Call it before using the file, and remember() afterwards.
    void look();

    /// Takes the file as it is for one's own doing.
    void remember();

    /// Closing a file drops all of this process's locks on it. So while another thread may hold
    /// one, the file is not opened, and only its size and times are watched.
    void setMayOpen(bool mayOpen) { m_mayOpen = mayOpen; }

    /// Whether a change has been seen that changed() has yet to tell of.
    bool isUnsettled() const { return m_calm.isActive(); }

    /// Whether the file is being written by someone at this moment. It takes a moment to tell.
    bool isInFlux() const;

signals:
    /// Comes once the file has been left alone for a while, so that a copy has been finished.
    void changed();

private:
    struct Stamp
    {
        bool exists = false;
        qint64 size = 0;
        qint64 written = 0;
        qint64 touched = 0;
        QByteArray start;

        bool operator==(const Stamp &) const = default;
    };

    Stamp stamp() const;
    void subscribe();

    QString m_path;
    std::optional<Stamp> m_known;
    bool m_mayOpen = true;
    QFileSystemWatcher *m_watcher = nullptr;
    QTimer m_calm;
};
