#pragma once

#include "model/store/file/connection.h"
#include "model/store/file/fileheader.h"
#include "model/store/tables/tableshape.h"

#include <QFile>

/// Finds the rows of a table in the bytes of a damaged file and of its write-ahead log. SQL reaches
/// a row only through the schema and a tree of pages; this needs nothing but the row itself.
class Salvage
{
public:
    Salvage(const QString &path, const TableShape &table);

    /// A row as it was stored, which may still be nonsense, or an older state of the row.
    std::optional<Connection::Row> next();
    double progress() const;

private:
    bool readChunk();
    std::optional<Connection::Row> rowAt(QByteArrayView bytes);
    QByteArray payloadAt(QByteArrayView bytes, qint64 size);

    TableShape m_table;
    FileHeader m_header;
    QFile m_file;
    QFile m_log;
    qint64 m_nextChunk = 0; ///< Counted through the file, then on through the log.
    QByteArray m_chunk;
    qsizetype m_place = 0;
    qint64 m_overflowPagesLeft;
};
