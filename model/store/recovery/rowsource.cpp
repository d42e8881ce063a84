#include "model/store/recovery/rowsource.h"

#include "model/rules/errors.h"
#include "model/store/tables/schema.h"

#include <limits>

using namespace Qt::StringLiterals;

namespace {

void requireSound(bool sound, const QString &otherwise)
{
    if (!sound)
        throw StoreFailure(StoreFailure::Kind::Damaged, otherwise);
}

/// Tells a failure of the source from one of whoever takes its rows.
struct SourceFailure
{
    StoreFailure::Kind kind;
};

void fromSource(const std::function<void()> &work)
{
    if (const auto failure = failureOf(work))
        throw SourceFailure{*failure};
}

} // namespace

RowSource::RowSource(QString path, Connection &connection, Origin origin)
    : m_path(std::move(path))
    , m_connection(connection)
    , m_origin(origin)
{
}

bool RowSource::read(const TableShape &table, const Take &take)
{
    try {
        QStringList columns;
        fromSource([&] { columns = plainColumns(table); });
        if (!columns.isEmpty())
            readRows(table, columns, take);
        return true;
    } catch (const SourceFailure &failure) {
        if (failure.kind == StoreFailure::Kind::NewerVersion)
            throw InvalidInput(Error::FileFromNewerVersion);
        if (failure.kind != StoreFailure::Kind::Damaged)
            throw InvalidInput(Error::FileUnreadable);
    }
    Salvage salvage(m_path, table);
    while (const auto row = salvage.next())
        take(*row, salvage.progress());
    return false;
}

/// The columns to select, with NULL for those that an earlier format lacks. Empty if the file's
/// format lacks the whole table.
QStringList RowSource::plainColumns(const TableShape &table)
{
    m_connection.run(u"PRAGMA trusted_schema = OFF"_s);
    m_connection.run(u"PRAGMA cell_size_check = ON"_s);
    if (Schema::isNewer(m_connection.value(u"PRAGMA application_id"_s).toInt(),
                        m_connection.value(u"PRAGMA user_version"_s).toInt()))
        throw StoreFailure(StoreFailure::Kind::NewerVersion, u"a newer format"_s);
    // Not sqlite_master, whose rows can be made to lie about what a name stands for.
    const Connection::Row listed =
        m_connection.run(u"PRAGMA main.table_list(%1)"_s.arg(table.name)).value(0);
    if (listed.isEmpty() && table.name != "games"_L1)
        return {};
    requireSound(listed.value(2) == "table"_L1, u"no plain table"_s);
    QStringList stored;
    for (const Connection::Row &column :
         m_connection.run(u"PRAGMA main.table_xinfo(%1)"_s.arg(table.name))) {
        const bool generated = column.value(6).toBool();
        const QString name = column.value(1).toString().toLower();
        requireSound(name != "rowid"_L1, u"a column hides the rowid"_s);
        if (!generated)
            stored.append(name);
    }
    QStringList columns = QString(table.columns).split(u", "_s);
    for (int place = 0; place < columns.size(); ++place) {
        if (stored.contains(columns[place]))
            continue;
        requireSound(place >= table.oldestColumnCount, u"a column is missing"_s);
        columns[place] = u"NULL"_s;
    }
    return columns;
}

/// A torn file can answer every query and still hide or repeat rows.
qint64 RowSource::checkedRowCount(const TableShape &table)
{
    qint64 count = 0;
    std::optional<qint64> last;
    for (auto rows = m_connection.query(u"SELECT rowid FROM main.%1 NOT INDEXED"_s.arg(table.name));
         const auto row = rows.next(); ++count) {
        requireSound(last < row->first().toLongLong(), u"rows out of order"_s);
        last = row->first().toLongLong();
    }
    const QString byIndex =
        u"SELECT count(*) FROM (SELECT 1 FROM main.%1 LIMIT ?)"_s.arg(table.name);
    requireSound(m_connection.value(byIndex, {count + 1}) == count, u"an index has other rows"_s);
    // Not on a foreign file, because this check would run the expressions in its schema.
    if (m_origin == Origin::SetAside)
        requireSound(m_connection.value(u"PRAGMA integrity_check(%1)"_s.arg(table.name)) == "ok"_L1,
                     u"a bad page"_s);
    return count;
}

void RowSource::readRows(const TableShape &table, const QStringList &columns, const Take &take)
{
    QString fits = u"1"_s;
    qint64 count = 0;
    fromSource([&] { count = checkedRowCount(table); });
    if (m_origin == Origin::Foreign) {
        // SQLite reads a text in order to measure it. With its heap capped, it refuses a huge one.
        fromSource([&] { m_connection.run(u"PRAGMA hard_heap_limit = 25000000"_s); });
        fits = u"ifnull(length(%1), 0) <= %2"_s.arg(columns.join("), 0) + ifnull(length("_L1))
                   .arg(TableShape::largestRow);
    }
    const QString one = u"SELECT rowid, %1 FROM main.%2 WHERE rowid = ? AND %3"_s.arg(
        columns.join(u", "_s), table.name, fits);
    const QString next = u"SELECT min(rowid) FROM main.%1 WHERE rowid > ?"_s.arg(table.name);
    QVariant rowid = -std::numeric_limits<double>::max();
    for (qint64 done = 1; done <= count; ++done) {
        Connection::Row row;
        fromSource([&] { rowid = m_connection.value(next, {rowid}); });
        const auto failure = failureOf([&] { row = m_connection.run(one, {rowid}).value(0); });
        if (failure && failure != StoreFailure::Kind::TooLarge)
            throw SourceFailure{*failure};
        take(row, static_cast<double>(done) / static_cast<double>(count));
    }
}
