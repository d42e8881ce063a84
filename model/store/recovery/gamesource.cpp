#include "model/store/recovery/gamesource.h"

#include "model/store/tables/schema.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace {

/// The columns to select. Throws unless `games` is a plain table that has those of format 1.
QStringList plainColumns(Connection &connection)
{
    const bool plain =
        connection
            .value(
                u"SELECT type = 'table' AND sql LIKE 'CREATE TABLE%' FROM sqlite_master WHERE name = 'games' COLLATE NOCASE"_s)
            .toBool();
    QStringList stored;
    for (const Connection::Row &column :
         plain ? connection.run(u"PRAGMA main.table_xinfo(games)"_s) : QList<Connection::Row>()) {
        const bool generated = column.value(6).toBool();
        if (!generated)
            stored.append(column.value(1).toString().toLower());
    }
    QStringList columns = QString(GameRow::columns).split(u", "_s);
    for (int place = 0; place < columns.size(); ++place) {
        if (stored.contains(columns[place]))
            continue;
        if (place < GameRow::formatOneColumnCount)
            throw StoreFailure(StoreFailure::Kind::Damaged, u"no plain table of games"_s);
        columns[place] = u"NULL"_s;
    }
    return columns;
}

} // namespace

GameSource::GameSource(const QString &path, Connection *connection)
    : m_path(path)
{
    const qint64 size = QFileInfo(path).size() + QFileInfo(path + "-wal"_L1).size();
    salvageIfFailing(
        [&] { openTable(connection ? *connection : m_file.emplace(path).connection(), size); });
}

void GameSource::salvageIfFailing(const std::function<void()> &work)
{
    const auto failure = failureOf(work);
    if (failure == StoreFailure::Kind::Damaged)
        m_salvage.emplace(m_path);
    else if (failure)
        throw StoreFailure(*failure, u"the source cannot be read"_s);
}

void GameSource::openTable(Connection &connection, qint64 fileSize)
{
    connection.run(u"PRAGMA trusted_schema = OFF"_s);
    connection.run(u"PRAGMA cell_size_check = ON"_s);
    if (Schema::isNewer(connection.value(u"PRAGMA application_id"_s).toInt(),
                        connection.value(u"PRAGMA user_version"_s).toInt()))
        throw StoreFailure(StoreFailure::Kind::NewerVersion, u"a newer format"_s);
    const QString columns = plainColumns(connection).join(u", "_s);
    // A first pass meets any damage. Pages that point at each other can make rows without end.
    const qint64 mostRows = fileSize / 4;
    m_rowCount =
        connection
            .value(
                u"SELECT count(*), max(length(commands)) FROM (SELECT commands FROM main.games NOT INDEXED LIMIT ?)"_s,
                {mostRows})
            .toDouble();
    if (m_rowCount >= static_cast<double>(mostRows))
        throw StoreFailure(StoreFailure::Kind::Damaged, u"more rows than fit in the file"_s);
    m_rows = connection.query(u"SELECT 0, %1 FROM main.games NOT INDEXED"_s.arg(columns));
}

std::optional<GameSource::Item> GameSource::next()
{
    std::optional<Connection::Row> values;
    if (!m_salvage)
        salvageIfFailing([&] { values = m_rows->next(); });
    if (m_salvage)
        values = m_salvage->next();
    if (!values)
        return std::nullopt;
    Item item{GameRow::fromValues(*values)};
    item.row.number = ++m_rowsRead;
    if (m_salvage) {
        item.isRepeat = m_salvaged.contains(QUuid::fromString(item.row.id));
        m_salvaged.insert(QUuid::fromString(item.row.id));
    }
    return item;
}

double GameSource::progress() const
{
    return m_salvage ? m_salvage->progress() : m_rowsRead / std::max(m_rowCount, 1.0);
}
