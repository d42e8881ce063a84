#include "model/store/tables/schema.h"

#include "model/store/tables/friendtable.h"
#include "model/store/tables/gamerow.h"
#include "model/store/tables/recordtable.h"

using namespace Qt::StringLiterals;

namespace {

/// What one format adds to the one before. A released step never changes.
struct Step
{
    QStringList statements;
    QStringList tablesAndIndexes;
    QStringList dropped = {};
};

Step toFormatOne()
{
    return {{uR"(CREATE TABLE games (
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
             u"CREATE INDEX games_by_code ON games (code)"_s, uR"(CREATE TABLE results (
    number INTEGER PRIMARY KEY,
    game TEXT NOT NULL UNIQUE,
    length INTEGER NOT NULL,
    won INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    slips INTEGER NOT NULL))"_s,
             u"CREATE INDEX results_by_length ON results (length, won, attempts, slips)"_s,
             u"CREATE TABLE last_played (one INTEGER PRIMARY KEY CHECK (one = 1), "
             "game TEXT NOT NULL)"_s},
            {u"games"_s, u"sqlite_autoindex_games_1"_s, u"games_by_code"_s, u"results"_s,
             u"sqlite_autoindex_results_1"_s, u"results_by_length"_s, u"last_played"_s}};
}

Step toFormatTwo()
{
    return {{u"ALTER TABLE games ADD origin TEXT"_s, u"ALTER TABLE games ADD rival TEXT"_s,
             u"ALTER TABLE games ADD series TEXT"_s,
             u"CREATE INDEX games_by_origin ON games (origin) WHERE origin IS NOT NULL"_s,
             u"CREATE TABLE walked (code TEXT PRIMARY KEY, game TEXT) WITHOUT ROWID"_s,
             u"CREATE TABLE last_erased (one INTEGER PRIMARY KEY, at INTEGER)"_s,
             u"PRAGMA application_id = %1"_s.arg(Schema::applicationId)},
            {u"games_by_origin"_s, u"walked"_s, u"last_erased"_s}};
}

Step toFormatThree()
{
    return {{u"DROP TABLE last_erased"_s, u"DROP TABLE results"_s,
             u"CREATE INDEX games_by_time ON games (started_at)"_s,
             u"CREATE TABLE erased (game TEXT PRIMARY KEY) WITHOUT ROWID"_s,
             u"CREATE TABLE outranked (game INTEGER PRIMARY KEY)"_s,
             u"CREATE TABLE results (game INTEGER PRIMARY KEY, played_at INTEGER, week INTEGER, "
             "length INTEGER, won INTEGER, attempts INTEGER, slips INTEGER, recalls INTEGER)"_s,
             u"CREATE INDEX medals ON results (length, played_at) WHERE won AND slips = 0"_s,
             u"CREATE TABLE totals (week INTEGER, length INTEGER, games INTEGER, wins INTEGER, "
             "perfect INTEGER, attempts INTEGER, slips INTEGER, recalls INTEGER, "
             "PRIMARY KEY (week, length)) WITHOUT ROWID"_s,
             u"CREATE TABLE friends (number INTEGER PRIMARY KEY, code TEXT NOT NULL, "
             "name TEXT NOT NULL, won INTEGER, attempts INTEGER, luck INTEGER, slips INTEGER, "
             "recalls INTEGER)"_s,
             u"CREATE INDEX friends_by_code ON friends (code, name, attempts, luck, recalls)"_s},
            {u"games_by_time"_s, u"erased"_s, u"outranked"_s, u"medals"_s, u"totals"_s,
             u"friends"_s, u"friends_by_code"_s},
            {u"last_erased"_s, u"sqlite_autoindex_results_1"_s, u"results_by_length"_s}};
}

/// Fills the tables that format 3 derives from `games`.
void deriveFromGames(Connection &connection)
{
    for (auto codes = connection.query(u"SELECT DISTINCT code FROM games"_s);
         const auto code = codes.next();)
        RecordTable::recount(connection, code->first().toString());
    for (const GameRow &row : GameRow::select(connection, u"rival IS NOT NULL"_s)) {
        if (const auto match = row.match(); match && match->code && match->rival)
            FriendTable::add(connection, {*match->code, {}, *match->rival});
    }
}

const QList<Step> &steps()
{
    static const QList<Step> inOrder = {toFormatOne(), toFormatTwo(), toFormatThree()};
    return inOrder;
}

[[noreturn]] void failAsDamaged(const QString &detail)
{
    throw StoreFailure(StoreFailure::Kind::Damaged, detail);
}

} // namespace

int Schema::checkedVersion(Connection &connection)
{
    const int id = connection.value(u"PRAGMA application_id"_s).toInt();
    const int found = connection.value(u"PRAGMA user_version"_s).toInt();
    if (isNewer(id, found))
        throw StoreFailure(StoreFailure::Kind::NewerVersion, u"a newer format"_s);
    const QString nameAndIsPlain = uR"(SELECT name, rootpage > 0 AND (sql IS NULL
            OR sql LIKE 'CREATE TABLE %' OR sql LIKE 'CREATE INDEX %' OR sql LIKE 'CREATE UNIQUE %')
        FROM sqlite_master)"_s;
    QStringList parts;
    for (const Connection::Row &row : connection.run(nameAndIsPlain)) {
        if (!row[1].toBool())
            failAsDamaged(u"a trigger, a view or a virtual table"_s);
        parts.append(row[0].toString());
    }
    if (found < 0 || id != (found < 2 ? 0 : applicationId) || (found == 0 && !parts.isEmpty()))
        failAsDamaged(u"another program's database"_s);
    for (const Step &step : steps().first(found))
        parts += step.dropped;
    for (const Step &step : steps().first(found)) {
        for (const QString &part : step.tablesAndIndexes) {
            if (!parts.contains(part))
                failAsDamaged(part + " is missing"_L1);
        }
    }
    return found;
}

void Schema::upgrade(Connection &connection, int from)
{
    if (from == version)
        return;
    for (const Step &step : steps().sliced(from)) {
        for (const QString &statement : step.statements)
            connection.run(statement);
    }
    deriveFromGames(connection);
    connection.run(u"PRAGMA user_version = %1"_s.arg(version));
}

void Schema::checkContents(Connection &connection)
{
    if (connection.value(u"PRAGMA integrity_check(1)"_s) != "ok"_L1)
        failAsDamaged(u"a bad page"_s);
    Connection model({}, Connection::Access::InMemory);
    upgrade(model, 0);
    const QString columns =
        u"SELECT t.name, c.name, c.pk FROM sqlite_master t, pragma_table_info(t.name) c"_s;
    const QList<Connection::Row> found = connection.run(columns);
    for (const Connection::Row &column : model.run(columns)) {
        if (!found.contains(column))
            failAsDamaged(u"a column is missing"_s);
    }
}
