#include "model/store/gamefile.h"

#include <QDir>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace {

QStringList schema()
{
    return {
        uR"(CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    bridge TEXT NOT NULL,
    code TEXT,
    day TEXT,
    players TEXT,
    started_at INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    commands TEXT NOT NULL,
    replay INTEGER NOT NULL))"_s,
        u"CREATE INDEX games_by_code ON games (code)"_s,
        uR"(CREATE TABLE results (
    number INTEGER PRIMARY KEY,
    game TEXT NOT NULL UNIQUE,
    length INTEGER NOT NULL,
    won INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    slips INTEGER NOT NULL))"_s,
        u"CREATE INDEX results_by_length ON results (length, won, attempts, slips)"_s,
        u"CREATE TABLE last_played (one INTEGER PRIMARY KEY CHECK (one = 1), game TEXT NOT NULL)"_s,
        u"PRAGMA user_version = %1"_s.arg(GameFile::formatVersion),
    };
}

/// The format version, which is 0 for an empty file. Throws for any that cannot be used.
int checkedVersion(Connection &connection)
{
    // One statement, so that both answers hold even while another window creates the tables.
    const Connection::Row row =
        connection
            .run(u"SELECT user_version, EXISTS (SELECT 1 FROM sqlite_master) "
                 "FROM pragma_user_version"_s)
            .value(0);
    const int version = row.value(0).toInt();
    if (version > GameFile::formatVersion)
        throw StoreFailure(StoreFailure::Kind::NewerVersion, u"a newer format"_s);
    if (version < 0 || (version == 0 && row.value(1).toBool()))
        throw StoreFailure(StoreFailure::Kind::Damaged, u"another program's database"_s);
    return version;
}

void createTables(Connection &connection)
{
    connection.run(u"PRAGMA journal_mode = WAL"_s);
    connection.transact([&] {
        if (checkedVersion(connection) != 0)
            return;
        for (const QString &statement : schema())
            connection.run(statement);
    });
}

/// Makes the checks that have to come before the file is opened for writing.
void inspect(const QString &path)
{
    // SQLite takes some stumps for an empty database, and would write over them.
    constexpr qint64 smallestPage = 512;
    const qint64 size = QFileInfo(path).size();
    if (size > 0 && size < smallestPage)
        throw StoreFailure(StoreFailure::Kind::Damaged, u"shorter than a page"_s);
    // A writer folds a left-over log into the file as it closes, even a file that it refused.
    if (size > 0 && QFile::exists(path + "-wal"_L1)) {
        Connection reader(path, Connection::Access::ReadOnly);
        checkedVersion(reader);
    }
}

/// Even to read, SQLite makes a log beside the file. In a read-only folder it cannot, and beside a
/// read-only file it leaves one that is read-only too, and would block saving for good.
Connection::Access accessFor(const QFileInfo &file)
{
    const bool writable = file.isWritable() && QFileInfo(file.path()).isWritable();
    const bool frozen = file.exists() && !writable && !QFile::exists(file.filePath() + "-wal"_L1);
    return frozen ? Connection::Access::Immutable : Connection::Access::ReadWrite;
}

void requireColumns(Connection &connection)
{
    connection.run(u"SELECT g.number, id, bridge, code, day, players, started_at, played_at, "
                   "commands, replay, r.number, r.game, length, won, attempts, slips, one, l.game "
                   "FROM games g, results r, last_played l LIMIT 0"_s);
}

QString unusedName(const QFileInfo &file)
{
    for (int number = 1;; ++number) {
        QString name = file.dir().filePath(
            u"%1.damaged-%2.%3"_s.arg(file.baseName(), QString::number(number), file.suffix()));
        if (!QFile::exists(name) && !QFile::exists(name + "-wal"_L1))
            return name;
    }
}

} // namespace

GameFile::GameFile(QString path)
    : m_path(std::move(path))
{
}

bool GameFile::exists() const
{
    return QFile::exists(m_path);
}

Connection &GameFile::open()
{
    // Another window may have set the file aside, or the player replaced it or made it writable.
    const QFileInfo file(m_path);
    if (!m_connection || m_connection->access() == Connection::Access::Immutable
        || file.birthTime() != m_birthTime || !file.exists())
        connect();
    return *m_connection;
}

void GameFile::connect()
{
    close();
    QDir().mkpath(QFileInfo(m_path).path());
    inspect(m_path);
    Connection &connection = m_connection.emplace(m_path, accessFor(QFileInfo(m_path)));
    m_birthTime = QFileInfo(m_path).birthTime();
    const int version = checkedVersion(connection);
    // With a write-ahead log, this makes a commit outlive the process without waiting for the disk.
    connection.run(u"PRAGMA synchronous = NORMAL"_s);
    if (version == 0)
        createTables(connection);
}

void GameFile::close()
{
    m_connection.reset();
}

void GameFile::write(const std::function<void(Connection &)> &work)
{
    Connection &connection = open();
    connection.transact([&] {
        checkedVersion(connection);
        work(connection);
    });
}

bool GameFile::isDamaged()
{
    bool damaged = false;
    try {
        connect();
        requireColumns(*m_connection);
        damaged = m_connection->value(u"PRAGMA integrity_check(1)"_s).toString() != "ok"_L1;
    } catch (const StoreFailure &failure) {
        damaged = failure.kind() == StoreFailure::Kind::Damaged;
    }
    close();
    return damaged;
}

std::optional<QString> GameFile::setAside()
{
    close();
    const QString name = unusedName(QFileInfo(m_path));
    // The log goes first: left beside a new file, it would be deleted.
    for (const auto suffix : {"-wal"_L1, "-shm"_L1, "-journal"_L1, ""_L1}) {
        if (QFile::exists(m_path + suffix) && !QDir().rename(m_path + suffix, name + suffix))
            return std::nullopt;
    }
    return name;
}
