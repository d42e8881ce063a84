#pragma once

#include "model/store/file/storefailure.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <chrono>
#include <map>

/// An open SQLite file. Every failure is thrown as a StoreFailure. Made as a subclass, it needs no
/// name in Qt's global list of connections.
class Connection : private QSqlDatabase
{
public:
    using Row = QVariantList;

    /// How long to wait for a lock: enough for another window's save on a slow disk.
    static constexpr std::chrono::milliseconds usualPatience{400};

    /// For long work, and for the last try before closing.
    static constexpr std::chrono::milliseconds longPatience{2500};

    /// `name` is an absolute path, or one of SQLite's own forms: ":memory:" or a "file:" URI.
    explicit Connection(const QString &name, std::chrono::milliseconds patience = usualPatience);
    Q_DISABLE_COPY_MOVE(Connection)

    /// Names an absolute path so that it is read with no locks, no log, and no file made beside it.
    static QString immutableUri(const QString &path);
    /// Creates the file if need be, and makes sure that a power cut will not take its name away.
    /// Nobody else may be using it.
    static void makeNameDurable(const QString &path);

    /// Runs one statement with bound `values`, and hands over its rows until `take` returns false.
    void scan(const QString &sql, const QVariantList &values,
              const std::function<bool(const Row &)> &take);

    /// The same, returning all rows at once.
    QList<Row> run(const QString &sql, const QVariantList &values = {});

    /// The first value of the first row; null if there is none.
    QVariant value(const QString &sql, const QVariantList &values = {});

private:
    QSqlQuery &prepared(const QString &sql);

    std::map<QString, QSqlQuery> m_statements;
};
