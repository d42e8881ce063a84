#include "model/store/connection.h"

#include "model/store/storelog.h"

#include <QFileInfo>
#include <QSqlError>
#include <QSqlRecord>
#include <QUrl>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace {

// Long enough for another window's save, short enough not to be felt at a key press.
constexpr int busyTimeoutMs = 100;

QString reasonOf(const QSqlError &error)
{
    return u"SQLite code %1: %2"_s.arg(error.nativeErrorCode(), error.text());
}

[[noreturn]] void fail(const QSqlError &error)
{
    // The statements are fixed, so a plain SQLITE_ERROR means that a table or column is missing.
    constexpr int sqliteError = 1;
    constexpr int sqliteCorrupt = 11;
    constexpr int sqliteNotADatabase = 26;
    const int code = error.nativeErrorCode().toInt() & 0xff;
    const bool damaged = code == sqliteError || code == sqliteCorrupt || code == sqliteNotADatabase;
    throw StoreFailure(damaged ? StoreFailure::Kind::Damaged : StoreFailure::Kind::Unavailable,
                       reasonOf(error));
}

Connection::Row currentRow(const QSqlQuery &query)
{
    Connection::Row row;
    const int columns = query.record().count();
    for (int column = 0; column < columns; ++column)
        row.append(query.value(column));
    return row;
}

} // namespace

StoreFailure::StoreFailure(Kind kind, const QString &detail)
    : std::runtime_error(detail.toStdString())
    , m_kind(kind)
{
    qCWarning(storeLog).noquote() << detail;
}

Connection::Name::Name()
    : text(QUuid::createUuid().toString())
{
}

Connection::Name::~Name()
{
    QSqlDatabase::removeDatabase(text);
}

Connection::Connection(const QString &path, Access access)
    : m_access(access)
{
    const QString driver = u"QSQLITE"_s;
    if (!QSqlDatabase::isDriverAvailable(driver))
        throw StoreFailure(StoreFailure::Kind::Unavailable, u"no SQLite driver"_s);
    QString options = u"QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=%1"_s.arg(busyTimeoutMs);
    if (access != Access::ReadWrite)
        options += ";QSQLITE_OPEN_READONLY"_L1;
    QUrl url = QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath());
    if (access == Access::Immutable)
        url.setQuery(u"immutable=1"_s);
    m_database = QSqlDatabase::addDatabase(driver, m_name.text);
    m_database.setDatabaseName(url.toString(QUrl::FullyEncoded));
    m_database.setConnectOptions(options);
    if (!m_database.open())
        throw StoreFailure(StoreFailure::Kind::Unavailable, reasonOf(m_database.lastError()));
}

QList<Connection::Row> Connection::run(const QString &sql, const QVariantList &values)
{
    QSqlQuery &query = prepared(sql);
    for (int position = 0; position < values.size(); ++position)
        query.bindValue(position, values[position]);
    if (!query.exec())
        fail(query.lastError());
    QList<Row> rows;
    while (query.next())
        rows.append(currentRow(query));
    if (query.lastError().isValid())
        fail(query.lastError());
    query.finish();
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
    QSqlQuery query(m_database);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        fail(query.lastError());
    return m_statements.emplace(sql, std::move(query)).first->second;
}
