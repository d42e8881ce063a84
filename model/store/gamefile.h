#pragma once

#include "model/store/connection.h"

#include <QDateTime>

#include <optional>

/// The file of saved games: creates it, checks its version, and sets it aside when it is damaged.
/// docs/formats.md states the format.
class GameFile
{
public:
    static constexpr int formatVersion = 1;

    /// Touches nothing: the file is opened, and if need be created, on first use.
    explicit GameFile(QString path);

    const QString &path() const { return m_path; }
    bool exists() const;

    /// Throws StoreFailure, after which close() must be called.
    Connection &open();
    void close();

    /// Runs `work` in a transaction, unless a newer version has taken the file over meanwhile.
    void write(const std::function<void(Connection &)> &work);

    /// Looks afresh at all of the file. This is slow, and only confirms a suspicion.
    bool isDamaged();

    /// Gives the file an unused name, and returns that name if it worked.
    std::optional<QString> setAside();

private:
    void connect();

    QString m_path;
    std::optional<Connection> m_connection;
    QDateTime m_birthTime;
};
