#include "model/store/tables/schema.h"

#include "model/store/tables/friendtable.h"
#include "model/store/tables/gamerow.h"
#include "model/store/tables/recordtable.h"

#include <array>

using namespace Qt::StringLiterals;

namespace {

/// What each format adds to the one before. What a released step makes never changes. All SQL here
/// and elsewhere must run on SQLite 3.34, which has no DROP COLUMN.
constexpr std::array<const char *, Schema::version> steps = {
    R"(CREATE TABLE games (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,
        bridge TEXT NOT NULL, code TEXT, day TEXT, players TEXT, started_at INTEGER NOT NULL,
        played_at INTEGER NOT NULL, commands TEXT NOT NULL, replay INTEGER NOT NULL);
    CREATE INDEX games_by_code ON games (code);
    CREATE TABLE results (number INTEGER PRIMARY KEY, game TEXT NOT NULL UNIQUE,
        length INTEGER NOT NULL, won INTEGER NOT NULL, attempts INTEGER NOT NULL,
        slips INTEGER NOT NULL);
    CREATE INDEX results_by_length ON results (length, won, attempts, slips);
    CREATE TABLE last_played (one INTEGER PRIMARY KEY CHECK (one = 1), game TEXT NOT NULL))",

    R"(ALTER TABLE games ADD origin TEXT;
    ALTER TABLE games ADD rival TEXT;
    ALTER TABLE games ADD series TEXT;
    CREATE INDEX games_by_origin ON games (origin) WHERE origin IS NOT NULL;
    CREATE TABLE walked (code TEXT PRIMARY KEY, game TEXT) WITHOUT ROWID;
    CREATE TABLE last_erased (one INTEGER PRIMARY KEY, at INTEGER))",

    R"(DROP TABLE last_erased;
    DROP TABLE results;
    CREATE INDEX games_by_time ON games (started_at);
    CREATE TABLE erased (game TEXT PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE outranked (game INTEGER PRIMARY KEY);
    CREATE TABLE results (game INTEGER PRIMARY KEY, played_at INTEGER, week INTEGER,
        length INTEGER, won INTEGER, attempts INTEGER, slips INTEGER, recalls INTEGER);
    CREATE INDEX medals ON results (length, played_at) WHERE won AND slips = 0;
    CREATE TABLE totals (week INTEGER, length INTEGER, games INTEGER, wins INTEGER,
        perfect INTEGER, attempts INTEGER, slips INTEGER, recalls INTEGER,
        PRIMARY KEY (week, length)) WITHOUT ROWID;
    CREATE TABLE friends (number INTEGER PRIMARY KEY, code TEXT NOT NULL, name TEXT NOT NULL,
        won INTEGER, attempts INTEGER, luck INTEGER, slips INTEGER, recalls INTEGER);
    CREATE INDEX friends_by_code ON friends (code, name, attempts, luck, recalls))",

    R"(ALTER TABLE games ADD tag TEXT;
    ALTER TABLE friends ADD tag TEXT NOT NULL DEFAULT '';
    ALTER TABLE friends ADD late INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE friends ADD removed INTEGER NOT NULL DEFAULT 0)",

    // The table is emptied first for the reason given in FriendTable::remove().
    R"(CREATE TEMP TABLE unmarked AS SELECT number, code, name, won, attempts, luck, slips, recalls,
        tag, late FROM friends WHERE removed IS NOT 1;
    DELETE FROM friends;
    DROP TABLE friends;
    CREATE TABLE friends (number INTEGER PRIMARY KEY, code TEXT NOT NULL, name TEXT NOT NULL,
        won INTEGER, attempts INTEGER, luck INTEGER, slips INTEGER, recalls INTEGER,
        tag TEXT NOT NULL DEFAULT '', late INTEGER NOT NULL DEFAULT 0);
    CREATE INDEX friends_by_code ON friends (code, name, attempts, luck, recalls);
    INSERT INTO friends SELECT * FROM unmarked)",

    R"(CREATE INDEX parties ON games (played_at) WHERE players IS NOT NULL)"};

void runSteps(Connection &connection, int from, int to)
{
    for (int step = from; step < to; ++step) {
        for (const QString &statement : QString::fromLatin1(steps.at(step)).split(u';'))
            connection.run(statement);
    }
}

/// What a new file of `format` answers to `question`. A sound file's answer has all those rows.
QList<Connection::Row> modelAnswer(int format, const QString &question)
{
    Connection model(u":memory:"_s);
    runSteps(model, 0, format);
    return model.run(question);
}

/// Fills the tables that came with format 3 from `games`.
void deriveFormat3(Connection &connection)
{
    connection.scan(u"SELECT DISTINCT code FROM games"_s, {}, [&](const Connection::Row &code) {
        RecordTable::recount(connection, code.first().toString());
        return true;
    });
    for (const GameRow &row : GameRow::select(connection, u"rival IS NOT NULL"_s)) {
        if (const auto match = row.match(); match && match->code && match->rival)
            FriendTable::add(connection, {*match->code, {}, *match->rival});
    }
}

} // namespace

int Schema::checkedVersion(Connection &connection)
{
    const int id = connection.value(u"PRAGMA application_id"_s).toInt();
    const int found = connection.value(u"PRAGMA user_version"_s).toInt();
    refuseNewer(id, found);
    const QString nameAndIsPlain = uR"(SELECT name, rootpage > 0 AND (sql IS NULL
            OR sql LIKE 'CREATE TABLE %' OR sql LIKE 'CREATE INDEX %' OR sql LIKE 'CREATE UNIQUE %')
        FROM sqlite_master)"_s;
    const QList<Connection::Row> parts = connection.run(nameAndIsPlain);
    for (const Connection::Row &part : parts)
        requireSound(part[1].toBool(), "a trigger, a view or a virtual table");
    requireSound(found >= 0 && id == (found < 2 ? 0 : applicationId)
                     && (found > 0 || parts.isEmpty()),
                 "another program's database");
    static const QList<Connection::Row> current = modelAnswer(version, nameAndIsPlain);
    for (const auto &part : found == version ? current : modelAnswer(found, nameAndIsPlain))
        requireSound(parts.contains(part), "a table or an index is missing");
    return found;
}

void Schema::refuseNewer(int fileApplicationId, int fileVersion)
{
    if (fileApplicationId == applicationId && fileVersion > version)
        throw StoreFailure(StoreFailure::Kind::NewerVersion, u"a newer format"_s);
}

void Schema::checkContents(Connection &connection)
{
    const int format = checkedVersion(connection);
    requireSound(connection.value(u"PRAGMA integrity_check(1)"_s) == "ok"_L1, "a bad page");
    const QString columns =
        u"SELECT t.name, c.name, c.pk FROM sqlite_master t, pragma_table_info(t.name) c"_s;
    const QList<Connection::Row> found = connection.run(columns);
    const QList<Connection::Row> expected = modelAnswer(format, columns);
    for (const Connection::Row &column : expected)
        requireSound(found.contains(column), "a column is missing");
    requireSound(format == version || found.size() == expected.size(),
                 "columns that stand in a migration's way");
}

void Schema::examine(Connection &file, const std::function<void(Connection &)> &questions)
{
    try {
        questions(file);
    } catch (const StoreFailure &failure) {
        if (failure.kind() != StoreFailure::Kind::Rejected)
            throw;
        Connection fresh(u":memory:"_s);
        upgrade(fresh, 0);
        questions(fresh);
        throw StoreFailure(StoreFailure::Kind::Damaged,
                           u"a statement that fails on this file alone"_s);
    }
}

void Schema::upgrade(Connection &connection, int from)
{
    if (from == version)
        return;
    runSteps(connection, from, version);
    if (from < 3)
        deriveFormat3(connection);
    connection.run(u"PRAGMA application_id = %1"_s.arg(applicationId));
    connection.run(u"PRAGMA user_version = %1"_s.arg(version));
}
