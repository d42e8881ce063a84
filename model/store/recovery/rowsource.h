#pragma once

#include "model/store/recovery/salvage.h"

#include <functional>

/// The rows of one table in a file that is to be merged. The file is not trusted: none of its own
/// SQL ever runs. Where the table cannot be read through, the rows are salvaged from its bytes.
class RowSource
{
public:
    /// Gets `number` and the columns, and how far the reading has got, from 0 to 1. A row too large
    /// to load is empty. Rows of a damaged file may come twice, or in an earlier state.
    using Take = std::function<void(const Connection::Row &, double)>;

    enum class Origin {
        Foreign,  ///< Its rows have a greatest size.
        Store,    ///< The saved games, in use.
        SetAside, ///< The saved games, known to be damaged somewhere.
    };

    RowSource(QString path, Connection &connection, Origin origin);

    /// Returns whether the table was whole, so that no row can have been missed.
    bool read(const TableShape &table, const Take &take);

private:
    QStringList plainColumns(const TableShape &table);
    qint64 checkedRowCount(const TableShape &table);
    void readRows(const TableShape &table, const QStringList &columns, const Take &take);

    QString m_path;
    Connection &m_connection;
    Origin m_origin;
};
