#include "model/store/file/gamefile.h"

#include "model/store/file/fileheader.h"
#include "model/store/tables/schema.h"

#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace {

/// Makes the checks that have to come before SQLite may write to the file.
FileHeader inspect(const QString &path)
{
    const FileHeader header = FileHeader::of(path);
    Schema::refuseNewer(header.applicationId, header.userVersion);
    disownForeignLogs(path, header);
    // SQLite takes some very short files for an empty database, and fills a torn page with zeros.
    const bool odd =
        !header.isSqlite || header.hasUnknownLayout || header.fileSize % header.pageSize != 0;
    requireSound(header.fileSize == 0 || !odd || QFile::exists(path + "-journal"_L1),
                 "a bad header or a torn page");
    return header;
}

/// Format 1 has a write-ahead log, and so may a file that another tool has opened.
void leaveWalMode(const QString &path)
{
    // Checked on the side: a writer folds a left-over log into the file even if it then refuses it.
    GameFile{path}.readUntouched(Schema::checkedVersion);
    // Beside a read-only file, SQLite would leave a log that is read-only too.
    if (!QFile(path).open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        throw StoreFailure(StoreFailure::Kind::Unavailable, u"a read-only file"_s);
    Connection(path).run(u"PRAGMA journal_mode = DELETE"_s);
}

/// If anything throws, closing the connection rolls back.
void transact(Connection &connection, const GameFile::Work &work)
{
    // Deleting the journal is what commits, and only EXTRA waits until that is on the disk.
    connection.run(u"PRAGMA synchronous = EXTRA"_s);
    // A rescue reads free space too, and must not find erased games there.
    connection.run(u"PRAGMA secure_delete = ON"_s);
    connection.run(u"BEGIN IMMEDIATE"_s);
    Schema::upgrade(connection, Schema::checkedVersion(connection));
    work(connection);
    connection.run(u"COMMIT"_s);
}

void useCopy(const QString &path, const GameFile::Work &work)
{
    const QTemporaryDir folder;
    const QString copy = folder.filePath(u"copy"_s);
    for (const auto suffix : {""_L1, "-wal"_L1, "-journal"_L1}) {
        if (QFileInfo(path + suffix).size() > 0 && !QFile::copy(path + suffix, copy + suffix))
            throw StoreFailure(StoreFailure::Kind::Unavailable, u"no room for a temporary copy"_s);
        QFile::setPermissions(copy + suffix, QFile::ReadOwner | QFile::WriteOwner);
    }
    disownForeignLogs(copy, FileHeader::of(copy));
    Connection connection(copy);
    work(connection);
}

bool readIfCurrent(const GameFile &file, const GameFile::Work &work)
{
    if (inspect(file.path).usesWal)
        return false;
    Connection connection(file.path, file.patience);
    connection.run(u"BEGIN"_s);
    const int version = Schema::checkedVersion(connection);
    if (version == Schema::version)
        work(connection);
    return version == Schema::version || version == 0;
}

} // namespace

void GameFile::read(const Work &work) const
{
    if (!QFile::exists(path) || readIfCurrent(*this, work))
        return;
    const StoreTrouble failure = failureOf([&] { write([](Connection &) {}); });
    if (failure == StoreFailure::Kind::Unavailable)
        useCopy(path, [&](Connection &copy) { transact(copy, work); });
    else if (failure || !readIfCurrent(*this, work))
        throw StoreFailure(failure.value_or(StoreFailure::Kind::Busy), u"not migrated"_s);
}

void GameFile::readUntouched(const Work &work) const
{
    // Even to read, SQLite would apply a log that lies beside the file.
    if (QFileInfo(path + "-wal"_L1).size() + QFileInfo(path + "-journal"_L1).size() > 0)
        return useCopy(path, work);
    Connection connection(Connection::immutableUri(path));
    work(connection);
}

void GameFile::check() const
{
    const auto examine = [](Connection &connection) {
        connection.run(u"BEGIN"_s);
        Schema::examine(connection, Schema::checkContents);
    };
    if (!QFile::exists(path))
        return;
    if (inspect(path).usesWal)
        return readUntouched(examine);
    Connection connection(path, patience);
    examine(connection);
}

void GameFile::write(const Work &work) const
{
    if (inspect(path).usesWal)
        leaveWalMode(path);
    QDir().mkpath(QFileInfo(path).path());
    QFile written(path);
    Connection connection(path, patience);
    const bool opened = written.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    transact(connection, work);
    // A sync tool may have renamed another file over this one, which the commit then missed.
    if (opened && written.read(firstPagesBytes) != firstPagesOf(path))
        throw StoreFailure(StoreFailure::Kind::Busy, u"replaced during a transaction"_s);
}
