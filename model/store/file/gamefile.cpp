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
    // SQLite takes some stumps for an empty database, and fills a torn last page with zeros.
    const bool odd =
        !header.isSqlite || header.hasUnknownLayout || header.fileSize % header.pageSize != 0;
    if (header.fileSize > 0 && odd && !QFile::exists(path + "-journal"_L1))
        throw StoreFailure(StoreFailure::Kind::Damaged, u"a bad header or a torn page"_s);
    return header;
}

/// Format 1 has a write-ahead log, and so may a file that another tool has opened.
void leaveWalMode(const QString &path)
{
    // A writer folds a left-over log into the file as it closes, even a file that it refused.
    Schema::checkedVersion(UntouchedFile(path).connection());
    // Beside a read-only file, SQLite would leave a log that is read-only too. Trying is the only
    // test of the permissions that holds for access control lists.
    if (!QFile(path).open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        throw StoreFailure(StoreFailure::Kind::Unavailable, u"a read-only file"_s);
    Connection(path, Connection::Access::ReadWrite).run(u"PRAGMA journal_mode = DELETE"_s);
}

void readFrom(Connection &connection, const GameFile::Work &work)
{
    // A read visits few pages twice, and using a buffer again is quicker than getting a new one.
    connection.run(u"PRAGMA cache_size = 32"_s);
    connection.run(u"BEGIN"_s);
    const int version = Schema::checkedVersion(connection);
    if (version == 1)
        Schema::emulateUpgrade(connection);
    if (version > 0)
        work(connection);
}

} // namespace

GameFile::GameFile(QString path, std::chrono::milliseconds patience)
    : m_path(std::move(path))
    , m_patience(patience)
{
}

bool GameFile::exists() const
{
    return QFile::exists(m_path);
}

void GameFile::read(const Work &work) const
{
    if (!exists())
        return;
    const FileHeader header = inspect(m_path);
    const bool outdated = header.usesWal || header.userVersion == 1;
    if (outdated && failureOf([this] { write([](Connection &) {}); }) && header.usesWal) {
        readFrom(UntouchedFile(m_path).connection(), work);
        return;
    }
    Connection connection(m_path, Connection::Access::ReadWrite, m_patience);
    readFrom(connection, work);
}

void GameFile::write(const Work &work, Sync sync) const
{
    const FileHeader header = inspect(m_path);
    if (header.fileSize == 0)
        QDir().mkpath(QFileInfo(m_path).path());
    if (header.usesWal)
        leaveWalMode(m_path);
    Connection connection(m_path, Connection::Access::ReadWrite, m_patience);
    const bool waits = sync == Sync::Now || header.userVersion != formatVersion;
    connection.run(waits ? u"PRAGMA synchronous = FULL"_s : u"PRAGMA synchronous = OFF"_s);
    // A rescue reads free space too, and must not find erased games there.
    connection.run(u"PRAGMA secure_delete = ON"_s);
    // If anything throws, closing the connection rolls back.
    connection.run(u"BEGIN IMMEDIATE"_s);
    Schema::upgrade(connection, Schema::checkedVersion(connection));
    work(connection);
    connection.run(u"COMMIT"_s);
}
