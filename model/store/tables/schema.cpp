#include "model/store/tables/schema.h"

using namespace Qt::StringLiterals;

namespace {

/// What one format adds to the one before. A released step never changes.
struct Step
{
    QStringList statements;
    QStringList tablesAndIndexes;
};

Step toFormatOne()
{
    return {
        {uR"(CREATE TABLE games (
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
         u"CREATE TABLE last_played (one INTEGER PRIMARY KEY CHECK (one = 1), game TEXT NOT NULL)"_s},
        {u"games"_s, u"sqlite_autoindex_games_1"_s, u"games_by_code"_s, u"results"_s,
         u"sqlite_autoindex_results_1"_s, u"results_by_length"_s, u"last_played"_s}};
}

constexpr auto walkedTable = "TABLE walked (code TEXT PRIMARY KEY, game TEXT) WITHOUT ROWID"_L1;
constexpr auto lastErasedTable = "TABLE last_erased (one INTEGER PRIMARY KEY, at INTEGER)"_L1;

Step toFormatTwo()
{
    return {{u"ALTER TABLE games ADD origin TEXT"_s, u"ALTER TABLE games ADD rival TEXT"_s,
             u"ALTER TABLE games ADD series TEXT"_s,
             u"CREATE INDEX games_by_origin ON games (origin) WHERE origin IS NOT NULL"_s,
             "CREATE "_L1 + walkedTable, "CREATE "_L1 + lastErasedTable,
             u"PRAGMA application_id = %1"_s.arg(Schema::applicationId)},
            {u"games_by_origin"_s, u"walked"_s, u"last_erased"_s}};
}

const QList<Step> &steps()
{
    static const QList<Step> inOrder = {toFormatOne(), toFormatTwo()};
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
    QStringList parts;
    for (const Connection::Row &row :
         connection.run(u"SELECT name, rootpage FROM sqlite_master"_s)) {
        if (row[1].toInt() == 0)
            failAsDamaged(u"a trigger, a view or a virtual table"_s);
        parts.append(row[0].toString());
    }
    if (found < 0 || id != (found < 2 ? 0 : applicationId) || (found == 0 && !parts.isEmpty()))
        failAsDamaged(u"another program's database"_s);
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
    connection.run(u"PRAGMA user_version = %1"_s.arg(version));
}

void Schema::emulateUpgrade(Connection &connection)
{
    // A temporary object hides the file's own of the same name.
    connection.run(
        u"CREATE TEMP VIEW games AS SELECT *, NULL AS origin, NULL AS rival, NULL AS series FROM main.games"_s);
    connection.run("CREATE TEMP "_L1 + walkedTable);
    connection.run("CREATE TEMP "_L1 + lastErasedTable);
}
