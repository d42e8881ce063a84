#pragma once

#include "model/store/file/connection.h"

#include <QTemporaryDir>

/// An SQLite file opened so that nothing in its folder changes. Even to read, SQLite would make a
/// write-ahead log beside it, or apply one that is there.
class UntouchedFile
{
public:
    enum class Use { Reading, WritableCopy };

    explicit UntouchedFile(const QString &path, Use use = Use::Reading);

    Connection &connection() { return *m_connection; }

private:
    /// Holds a copy, if one is wanted or there is a log to apply.
    std::optional<QTemporaryDir> m_folder;
    std::optional<Connection> m_connection;
};
