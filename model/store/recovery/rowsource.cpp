#include "model/store/recovery/rowsource.h"

#include "model/store/answer.h"
#include "model/store/tables/schema.h"

#include <QRegularExpression>

#include <limits>

using namespace Qt::StringLiterals;

namespace {

/// Goes by the statement that makes the table, since the rest of its row can be made to lie. Were
/// the name anything else's already, SQLite would have refused the whole file.
bool hasPlainTable(Connection &file, QLatin1StringView name)
{
    const QRegularExpression creation(uR"(^CREATE TABLE ["'`[]?%1["'`\]]?\s*\()"_s.arg(name),
                                      QRegularExpression::CaseInsensitiveOption);
    return std::ranges::any_of(
        file.run(u"SELECT substr(sql, 1, 99) FROM sqlite_master"_s),
        [&](const auto &row) { return row[0].toString().contains(creation); });
}

/// The columns to select, with NULL for those that an earlier format lacks. Empty if the file's
/// format lacks the whole table.
QStringList plainColumns(Connection &file, const TableShape &table)
{
    file.run(u"PRAGMA trusted_schema = OFF"_s);
    file.run(u"PRAGMA cell_size_check = ON"_s);
    Schema::refuseNewer(file.value(u"PRAGMA application_id"_s).toInt(),
                        file.value(u"PRAGMA user_version"_s).toInt());
    if (!hasPlainTable(file, table.name)) {
        const QString named = u"SELECT 1 FROM sqlite_master WHERE name LIKE ?"_s;
        requireSound(table.name != "games"_L1 && !file.value(named, {QString(table.name)}).toBool(),
                     "no plain table");
        return {};
    }
    QStringList stored;
    for (const auto &column : file.run(u"PRAGMA main.table_xinfo(%1)"_s.arg(table.name))) {
        const bool generated = column.value(6).toBool();
        const QString name = column.value(1).toString().toLower();
        requireSound(name != "rowid"_L1, "a column hides the rowid");
        if (!generated)
            stored.append(name);
    }
    QStringList columns;
    for (const QString &name : QString(table.columns).split(u", "_s)) {
        requireSound(stored.contains(name) || columns.size() >= table.oldestColumnCount,
                     "a column is missing");
        columns.append(stored.contains(name) ? name : u"NULL"_s);
    }
    return columns;
}

/// A torn file can answer every query and still hide or repeat rows.
qint64 checkedRowCount(Connection &file, QLatin1StringView table, RowSource::Origin origin)
{
    qint64 count = 0;
    std::optional<qint64> last;
    file.scan(u"SELECT rowid FROM main.%1 NOT INDEXED"_s.arg(table), {}, [&](const auto &row) {
        requireSound(last < row.first().toLongLong(), "rows out of order");
        last = row.first().toLongLong();
        ++count;
        return true;
    });
    const QString byIndex = u"SELECT count(*) FROM (SELECT 1 FROM main.%1 LIMIT ?)"_s.arg(table);
    requireSound(file.value(byIndex, {count + 1}) == count, "an index has other rows");
    // Not on a foreign file, because this check would run the expressions in its schema.
    if (origin == RowSource::Origin::SetAside)
        requireSound(file.value(u"PRAGMA integrity_check(%1)"_s.arg(table)) == "ok"_L1,
                     "a bad page");
    return count;
}

/// Selects the row of one rowid, unless it is too large for a foreign file.
QString rowQuery(const RowSource &source, QLatin1StringView table, const QStringList &columns)
{
    QString sql = u"SELECT rowid, %1 FROM main.%2 WHERE rowid = ?"_s.arg(columns.join(u','), table);
    if (source.origin != RowSource::Origin::Foreign)
        return sql;
    // SQLite loads a text in order to measure it, unless Transfer::capMemory() stops that.
    const QString sizes = columns.join("), 0) + ifnull(length("_L1);
    return sql + u" AND ifnull(length(%1), 0) <= %2"_s.arg(sizes).arg(TableShape::largestRow);
}

} // namespace

bool RowSource::read(const TableShape &table, const TakeRow &take) const
{
    QString one;
    qint64 count = 0;
    const auto survey = [&](Connection &file) {
        const QStringList columns = plainColumns(file, table);
        count = columns.isEmpty() ? 0 : checkedRowCount(file, table.name, origin);
        one = rowQuery(*this, table.name, columns);
    };
    StoreTrouble failure = failureOf([&] { Schema::examine(connection, survey); });
    const QString next = u"SELECT min(rowid) FROM main.%1 WHERE rowid > ?"_s.arg(table.name);
    QVariant rowid = -std::numeric_limits<double>::max();
    for (qint64 done = 1; !failure && done <= count; ++done) {
        Connection::Row row;
        failure = failureOf([&] {
            rowid = connection.value(next, {rowid});
            row = connection.run(one, {rowid}).value(0);
        });
        if (failure == StoreFailure::Kind::TooLarge)
            failure.reset();
        if (!failure) // Outside failureOf(), since a failure of the taker's is not this file's.
            take(row, static_cast<double>(done) / static_cast<double>(count));
    }
    if (failure == StoreFailure::Kind::Damaged)
        salvageRows(path, table, take);
    else if (failure)
        throw InvalidInput(failure == StoreFailure::Kind::NewerVersion
                               ? Errors::FileFromNewerVersion
                               : Errors::FileUnreadable);
    return !failure;
}
