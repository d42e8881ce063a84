#include "model/store/file/filewatch.h"

#include "model/store/file/fileheader.h"

#include <QDateTime>
#include <QFileInfo>
#include <QThread>

#include <utility>

using namespace std::chrono_literals;

FileWatch::FileWatch(QString path)
    : m_path(std::move(path))
{
    m_calm.setSingleShot(true);
    m_calm.setInterval(700ms);
    connect(&m_calm, &QTimer::timeout, this, &FileWatch::changed);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatch::look);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &FileWatch::look);
}

bool FileWatch::look()
{
    // The folder tells of a new file under the name, and the file of being written over.
    for (const QString &path : {QFileInfo(m_path).path(), m_path}) {
        if (QFileInfo::exists(path)
            && !(m_watcher.directories() + m_watcher.files()).contains(path))
            m_watcher.addPath(path);
    }
    const Stamp now = stamp();
    if (std::exchange(m_known, now).value_or(now) != now)
        m_calm.start();
    return m_calm.isActive();
}

void FileWatch::remember()
{
    m_known.reset();
    look();
}

bool FileWatch::awaitCalm(std::chrono::milliseconds calm) const
{
    const Stamp before = stamp();
    const qint64 age = QFileInfo(m_path).lastModified().msecsTo(QDateTime::currentDateTimeUtc());
    const QDeadlineTimer deadline(std::clamp<qint64>(calm.count() - age, 0, calm.count()));
    do
        QThread::msleep(30);
    while (stamp() == before && !deadline.hasExpired());
    return stamp() == before;
}

/// A file's times move in ticks of up to two seconds, so they can miss a copy of the same size.
FileWatch::Stamp FileWatch::stamp() const
{
    const QFileInfo info(m_path);
    return {info.size(), info.lastModified().toMSecsSinceEpoch(),
            info.metadataChangeTime().toMSecsSinceEpoch(), firstPagesOf(m_path)};
}

#include "moc_filewatch.cpp"
