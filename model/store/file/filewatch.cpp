#include "model/store/file/filewatch.h"

#include <QDateTime>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QThread>

#include <utility>

using namespace std::chrono_literals;

namespace {

/// A file's times move in ticks, of up to two seconds, so they can miss a copy of the same size.
/// The first pages tell: they hold the count of changes, and the root of every table.
QByteArray startOf(const QString &path)
{
    constexpr qint64 startBytes = 0x10000;
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.read(startBytes)
                                                                  : QByteArray();
}

} // namespace

FileWatch::FileWatch(QString path, QObject *parent)
    : QObject(parent)
    , m_path(std::move(path))
{
    m_calm.setSingleShot(true);
    m_calm.setInterval(700ms);
    connect(&m_calm, &QTimer::timeout, this, &FileWatch::changed);
}

void FileWatch::look()
{
    const Stamp now = stamp();
    if (std::exchange(m_known, now).value_or(now) != now)
        m_calm.start();
}

void FileWatch::remember()
{
    m_known = stamp();
    if (!m_watcher || m_watcher->files().isEmpty())
        QMetaObject::invokeMethod(this, &FileWatch::subscribe, Qt::QueuedConnection);
}

bool FileWatch::isInFlux() const
{
    const Stamp before = stamp();
    QThread::msleep(30);
    return stamp() != before;
}

FileWatch::Stamp FileWatch::stamp() const
{
    const QFileInfo file(m_path);
    const QByteArray start = m_mayOpen ? startOf(m_path) : m_known.value_or(Stamp()).start;
    return {file.exists(), file.size(), file.lastModified().toMSecsSinceEpoch(),
            file.metadataChangeTime().toMSecsSinceEpoch(), start};
}

/// The folder tells of a new file under the name, and the file of being written over.
void FileWatch::subscribe()
{
    const QString folder = QFileInfo(m_path).path();
    if (!QFileInfo::exists(folder)) {
        look();
        return;
    }
    if (!m_watcher) {
        m_watcher = new QFileSystemWatcher(this);
        connect(m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatch::subscribe);
        connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, &FileWatch::subscribe);
    }
    if (m_watcher->directories().isEmpty())
        m_watcher->addPath(folder);
    if (m_watcher->files().isEmpty() && QFileInfo::exists(m_path))
        m_watcher->addPath(m_path);
    look();
}
