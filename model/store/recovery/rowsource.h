#pragma once

#include "model/store/file/connection.h"
#include "model/store/recovery/salvage.h"

/// A file that is to be merged. It is not trusted: none of its own SQL ever runs.
struct RowSource
{
    enum class Origin {
        Foreign,  ///< Its rows have a greatest size.
        Store,    ///< The saved games, in use.
        SetAside, ///< The saved games, known to be damaged somewhere.
    };

    /// Returns whether the table was whole. If it is not, the rows are salvaged from the file's
    /// bytes. Any other trouble with this file is thrown as InvalidInput.
    bool read(const TableShape &table, const TakeRow &take) const;

    QString path;
    Connection &connection;
    Origin origin;
};
