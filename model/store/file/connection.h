#pragma once

#include "model/store/file/storefailure.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <chrono>
#include <map>

/// An open SQLite file. Every failure is thrown as a StoreFailure.
class Connection
{
public:
    enum class Access {
        ReadWrite,
        InMemory,  ///< An empty database, and no file.
        Immutable, ///< Read with no locks, no log, and no file created beside it.
    };
    using Row = QVariantList;

    /// How long to wait for a lock: enough for another window's save on a slow disk.
    static constexpr std::chrono::milliseconds usualPatience{400};

    /// For long work, and for the last try before closing.
    static constexpr std::chrono::milliseconds longPatience{2500};

    /// The rows of one statement, read one at a time.
    class Cursor
    {
    public:
        explicit Cursor(QSqlQuery &query);
        std::optional<Row> next();

    private:
        QSqlQuery *m_query;
        int m_columns;
    };

    Connection(const QString &path, Access access,
               std::chrono::milliseconds patience = usualPatience);
    Q_DISABLE_COPY_MOVE(Connection)

    /// The name under which SQLite opens an absolute path as immutable.
    static QString immutableUri(const QString &path);

    /// Runs one statement with bound `values`. The cursor lasts until that statement runs again.
    Cursor query(const QString &sql, const QVariantList &values = {});

    /// The same, returning all rows at once.
    QList<Row> run(const QString &sql, const QVariantList &values = {});

    /// The first value of the first row; null if there is none.
    QVariant value(const QString &sql, const QVariantList &values = {});

private:
    /// Qt wants a connection's name removed only after the last object that uses it is gone.
    struct Name
    {
        Name();
        ~Name();
        Q_DISABLE_COPY_MOVE(Name)
        QString text;
    };

    QSqlQuery &prepared(const QString &sql);

    Name m_name;
    QSqlDatabase m_database;
    std::map<QString, QSqlQuery> m_statements;
};
