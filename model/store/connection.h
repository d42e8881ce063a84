#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <map>
#include <stdexcept>

/// Why the file of saved games cannot be used just now.
class StoreFailure : public std::runtime_error
{
public:
    enum class Kind {
        Unavailable, ///< Busy, read-only, full, or no driver: it may pass.
        Damaged,
        NewerVersion,
    };

    StoreFailure(Kind kind, const QString &detail);
    Kind kind() const { return m_kind; }

private:
    Kind m_kind;
};

/// An open SQLite file. Every failure is thrown as a StoreFailure.
class Connection
{
public:
    enum class Access {
        ReadWrite,
        ReadOnly,
        Immutable, ///< Read with no locks, no log, and no file created beside it.
    };
    using Row = QVariantList;

    Connection(const QString &path, Access access);
    Q_DISABLE_COPY_MOVE(Connection)

    Access access() const { return m_access; }

    /// Runs one statement with bound `values` and returns all its rows, so no read stays open.
    QList<Row> run(const QString &sql, const QVariantList &values = {});

    /// The first value of the first row; null if there is none.
    QVariant value(const QString &sql, const QVariantList &values = {});

    /// Runs `work` as one write transaction. If it throws, destroy the connection to roll back.
    template <typename Work>
    void transact(Work work)
    {
        run(QStringLiteral("BEGIN IMMEDIATE"));
        work();
        run(QStringLiteral("COMMIT"));
    }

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

    Access m_access;
    Name m_name;
    QSqlDatabase m_database;
    std::map<QString, QSqlQuery> m_statements;
};
