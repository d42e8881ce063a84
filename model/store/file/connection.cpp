#include "model/store/file/connection.h"

#include <QFileInfo>
#include <QSqlError>
#include <QSqlRecord>
#include <QUrl>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace {

StoreFailure::Kind kindOf(const QSqlError &error)
{
    enum Code {
        Error = 1,
        Busy = 5,
        NoMemory = 7,
        Corrupt = 11,
        TooBig = 18,
        Constraint = 19,
        Mismatch = 20,
        NotADatabase = 26
    };
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Busy:
        return StoreFailure::Kind::Busy;
    case NoMemory:
    case TooBig:
        return StoreFailure::Kind::TooLarge;
    // The statements are fixed, so the first three mean that the tables are not as they were made.
    case Error:
    case Constraint:
    case Mismatch:
    case Corrupt:
    case NotADatabase:
        return StoreFailure::Kind::Damaged;
    default:
        return StoreFailure::Kind::Unavailable;
    }
}

QString reasonOf(const QSqlError &error)
{
    return u"SQLite code %1: %2"_s.arg(error.nativeErrorCode(), error.text());
}

[[noreturn]] void fail(const QSqlError &error)
{
    throw StoreFailure(kindOf(error), reasonOf(error));
}

} // namespace

Connection::Cursor::Cursor(QSqlQuery &query)
    : m_query(&query)
    , m_columns(query.record().count())
{
}

std::optional<Connection::Row> Connection::Cursor::next()
{
    if (m_query->next()) {
        Row row(m_columns);
        for (int column = 0; column < m_columns; ++column)
            row[column] = m_query->value(column);
        return row;
    }
    if (m_query->lastError().isValid())
        fail(m_query->lastError());
    m_query->finish();
    return std::nullopt;
}

Connection::Name::Name()
    : text(QUuid::createUuid().toString())
{
}

Connection::Name::~Name()
{
    QSqlDatabase::removeDatabase(text);
}

Connection::Connection(const QString &path, Access access, std::chrono::milliseconds patience)
{
    const QString driver = u"QSQLITE"_s;
    if (!QSqlDatabase::isDriverAvailable(driver))
        throw StoreFailure(StoreFailure::Kind::Unavailable, u"no SQLite driver"_s);
    QString options = u"QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=%1"_s.arg(patience.count());
    if (access == Access::Immutable)
        options += ";QSQLITE_OPEN_READONLY"_L1;
    const QString absolute =
        access == Access::InMemory ? u":memory:"_s : QFileInfo(path).absoluteFilePath();
    m_database = QSqlDatabase::addDatabase(driver, m_name.text);
    m_database.setDatabaseName(access == Access::Immutable ? immutableUri(absolute) : absolute);
    m_database.setConnectOptions(options);
    if (!m_database.open())
        throw StoreFailure(StoreFailure::Kind::Unavailable, reasonOf(m_database.lastError()));
}

QString Connection::immutableUri(const QString &path)
{
    // SQLite refuses a host, which is what QUrl would make of the server in //server/share.
    const QString rooted = path.startsWith(u'/') ? path : u'/' + path;
    return "file://"_L1 + QLatin1StringView(QUrl::toPercentEncoding(rooted, "/:"))
           + "?immutable=1"_L1;
}

Connection::Cursor Connection::query(const QString &sql, const QVariantList &values)
{
    QSqlQuery &statement = prepared(sql);
    for (int position = 0; position < values.size(); ++position)
        statement.bindValue(position, values[position]);
    if (!statement.exec())
        fail(statement.lastError());
    return Cursor(statement);
}

QList<Connection::Row> Connection::run(const QString &sql, const QVariantList &values)
{
    QList<Row> rows;
    for (Cursor cursor = query(sql, values); const auto row = cursor.next();)
        rows.append(*row);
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
    QSqlQuery statement(m_database);
    statement.setForwardOnly(true);
    if (!statement.prepare(sql))
        fail(statement.lastError());
    return m_statements.emplace(sql, std::move(statement)).first->second;
}
