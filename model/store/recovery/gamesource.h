#pragma once

#include "model/store/recovery/salvage.h"
#include "model/store/recovery/untouchedfile.h"
#include "model/store/tables/gamerow.h"

#include <QSet>

#include <functional>

/// The rows of a file that is to be merged, one at a time. The file is not trusted: none of its own
/// SQL ever runs. Where its table cannot be read through, the rows are salvaged from its bytes.
class GameSource
{
public:
    struct Item
    {
        GameRow row;
        bool isRepeat = false; ///< Another state of a game that a salvage has found before.
    };

    /// Reads through `connection`, if the file is open already.
    explicit GameSource(const QString &path, Connection *connection = nullptr);

    std::optional<Item> next();
    double progress() const;
    bool isDamaged() const { return m_salvage.has_value(); }

private:
    void salvageIfFailing(const std::function<void()> &work);
    void openTable(Connection &connection, qint64 fileSize);

    QString m_path;
    std::optional<UntouchedFile> m_file;
    std::optional<Connection::Cursor> m_rows;
    double m_rowCount = 0;
    int m_rowsRead = 0;
    std::optional<Salvage> m_salvage;
    QSet<QUuid> m_salvaged;
};
