#include "model/store/file/connection.h"

#include <QSqlError>
#include <QSqlRecord>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace {

/// The numbers are those of sqlite.org/rescode.html.
StoreFailure::Kind kindOf(const QSqlError &error)
{
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case 5: // BUSY
        return StoreFailure::Kind::Busy;
    case 7:  // NOMEM
    case 18: // TOOBIG
        return StoreFailure::Kind::TooLarge;
    case 1:  // ERROR
    case 19: // CONSTRAINT
    case 20: // MISMATCH
        return StoreFailure::Kind::Rejected;
    case 11: // CORRUPT
    case 26: // NOTADB
        return StoreFailure::Kind::Damaged;
    default:
        return StoreFailure::Kind::Unavailable;
    }
}

QString reasonOf(const QSqlError &error)
{
    return u"SQLite code %1: %2"_s.arg(error.nativeErrorCode(), error.text());
}

QString uriOf(const QString &path)
{
    // SQLite refuses a host, which is what QUrl would make of the server in //server/share.
    const QString rooted = path.startsWith(u'/') ? path : u'/' + path;
    return "file://"_L1 + QLatin1StringView(QUrl::toPercentEncoding(rooted, "/:"));
}

QString sqliteDriver()
{
    if (!QSqlDatabase::isDriverAvailable(u"QSQLITE"_s))
        throw StoreFailure(StoreFailure::Kind::Unavailable, u"no SQLite driver"_s);
    return u"QSQLITE"_s;
}

} // namespace

Connection::Connection(const QString &name, std::chrono::milliseconds patience)
    : QSqlDatabase(sqliteDriver())
{
    setDatabaseName(name);
    setConnectOptions(u"QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=%1"_s.arg(patience.count()));
    if (!open())
        throw StoreFailure(StoreFailure::Kind::Unavailable, reasonOf(lastError()));
}

QString Connection::immutableUri(const QString &path)
{
    return uriOf(path) + "?mode=ro&immutable=1"_L1;
}

/// That takes a sync of the folder. Qt has no call for it, and a commit ends with one.
void Connection::makeNameDurable(const QString &path)
{
    Connection file(uriOf(path) + "?nolock=1"_L1); // Some network shares have no locks.
    file.run(u"PRAGMA synchronous = EXTRA"_s);
    file.run(u"PRAGMA user_version = %1"_s.arg(file.value(u"PRAGMA user_version"_s).toInt()));
}

void Connection::scan(const QString &sql, const QVariantList &values,
                      const std::function<bool(const Row &)> &take)
{
    QSqlQuery &statement = prepared(sql);
    for (int position = 0; position < values.size(); ++position)
        statement.bindValue(position, values[position]);
    Row row(statement.exec() ? statement.record().count() : 0);
    for (bool wanted = true; wanted && statement.next(); wanted = take(row)) {
        for (int column = 0; column < row.size(); ++column)
            row[column] = statement.value(column);
    }
    if (const QSqlError error = statement.lastError(); error.isValid())
        throw StoreFailure(kindOf(error), reasonOf(error));
    statement.finish();
}

QList<Connection::Row> Connection::run(const QString &sql, const QVariantList &values)
{
    QList<Row> rows;
    scan(sql, values, [&rows](const Row &row) {
        rows.append(row);
        return true;
    });
    return rows;
}

QVariant Connection::value(const QString &sql, const QVariantList &values)
{
    return run(sql, values).value(0).value(0);
}

QSqlQuery &Connection::prepared(const QString &sql)
{
    if (const auto known = m_statements.find(sql); known != m_statements.end())
        return known->second;
    QSqlQuery statement(*this);
    statement.setForwardOnly(true);
    if (!statement.prepare(sql))
        throw StoreFailure(kindOf(statement.lastError()), reasonOf(statement.lastError()));
    return m_statements.emplace(sql, std::move(statement)).first->second;
}
