#include "model/store/file/gamefile.h"

#include "model/store/file/fileheader.h"
#include "model/store/recovery/untouchedfile.h"

#include <QDir>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace {

/// Makes the checks that have to come before SQLite may write to the file.
FileHeader inspect(const QString &path)
{
    const FileHeader header = FileHeader::of(path);
    if (Schema::isNewer(header.applicationId, header.userVersion))
        throw StoreFailure(StoreFailure::Kind::NewerVersion, u"a newer format"_s);
    disownForeignLogs(path, header);
    // SQLite takes some very short files for an empty database, and fills a torn page with zeros.
    const bool odd =
        !header.isSqlite || header.hasUnknownLayout || header.fileSize % header.pageSize != 0;
    if (header.fileSize > 0 && odd && !QFile::exists(path + "-journal"_L1))
        throw StoreFailure(StoreFailure::Kind::Damaged, u"a bad header or a torn page"_s);
    return header;
}

/// Format 1 has a write-ahead log, and so may a file that another tool has opened.
void leaveWalMode(const QString &path)
{
    // Checked on the side: a writer folds a left-over log into the file even if it then refuses it.
    Schema::checkedVersion(UntouchedFile(path).connection());
    // Beside a read-only file, SQLite would leave a log that is read-only too.
    if (!QFile(path).open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        throw StoreFailure(StoreFailure::Kind::Unavailable, u"a read-only file"_s);
    Connection(path, Connection::Access::ReadWrite).run(u"PRAGMA journal_mode = DELETE"_s);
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

} // namespace

GameFile::GameFile(QString path, std::chrono::milliseconds patience)
    : m_path(std::move(path))
    , m_patience(patience)
{
}

void GameFile::read(const Work &work) const
{
    if (!QFile::exists(m_path) || readIfCurrent(work))
        return;
    const auto failure = failureOf([&] { write([](Connection &) {}); });
    if (failure == StoreFailure::Kind::Unavailable)
        transact(UntouchedFile(m_path, UntouchedFile::Use::WritableCopy).connection(), work);
    else if (failure || !readIfCurrent(work))
        throw StoreFailure(failure.value_or(StoreFailure::Kind::Busy), u"not migrated"_s);
}

bool GameFile::readIfCurrent(const Work &work) const
{
    if (inspect(m_path).usesWal)
        return false;
    Connection connection(m_path, Connection::Access::ReadWrite, m_patience);
    connection.run(u"BEGIN"_s);
    const int version = Schema::checkedVersion(connection);
    if (version == formatVersion)
        work(connection);
    return version == formatVersion || version == 0;
}

void GameFile::write(const Work &work) const
{
    if (inspect(m_path).usesWal)
        leaveWalMode(m_path);
    QDir().mkpath(QFileInfo(m_path).path());
    QFile written(m_path);
    Connection connection(m_path, Connection::Access::ReadWrite, m_patience);
    const bool opened = written.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    transact(connection, work);
    // A sync tool may have renamed another file over this one, which the commit then missed.
    if (opened && written.read(firstPagesBytes) != firstPagesOf(m_path))
        throw StoreFailure(StoreFailure::Kind::Busy, u"replaced during a transaction"_s);
}

void GameFile::check() const
{
    read(Schema::checkContents);
}
