#pragma once

#include "model/store/archive.h"

#include <QTemporaryDir>

#include <limits>

/// A place for a file of saved games, and ways to meddle with it.
struct ScratchStore
{
    QString path() const { return folder.filePath("games.sqlite3"); }

    QVariant sql(const QString &statement) const
    {
        return Connection(path(), Connection::Access::ReadWrite).value(statement);
    }

    /// What a new window would list, newest first.
    QList<HistoryEntry> history() const
    {
        return Archive(path()).history(std::numeric_limits<qint64>::max(), 100'000);
    }

    QTemporaryDir folder{QDir::temp().filePath(QStringLiteral("다리 100%41?#-XXXXXX"))};
};

inline QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline bool overwrite(const QString &path, const QByteArray &contents)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size();
}
