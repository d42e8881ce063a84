#pragma once

#include <QString>

/// The first bytes of a file, read as sqlite.org/fileformat.html lays them out. They tell what has
/// to be known before SQLite is let at the file.
struct FileHeader
{
    /// Reading it drops this process's locks on the file, so no transaction may be open on it.
    static FileHeader of(const QString &path);

    qint64 fileSize = 0;
    bool isSqlite = false;
    int pageSize = 4096;
    int usablePageSize = 4096;
    bool isCutShort = false; ///< It has fewer pages than its header says.
    bool usesWal = false;
    bool hasUnknownLayout = false; ///< SQLite would refuse to write it, for good.
    quint32 changeCount = 0;
    int userVersion = 0;
    int applicationId = 0;
};

/// These hold the count of changes and the root of every table, so they tell two files apart.
inline constexpr qint64 firstPagesBytes = 0x10000;
QByteArray firstPagesOf(const QString &path);

/// The absolute path, and the target's if it is a link: logs lie beside the real file.
QString realFileOf(const QString &path);

/// Renames a log beside `path` that was written for another file, and that SQLite would apply to
/// this one all the same. That is what a backup copied in after a kill would meet.
void disownForeignLogs(const QString &path, const FileHeader &header);
