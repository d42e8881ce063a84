#pragma once

#include "model/store/archive.h"
#include "model/store/tables/gametable.h"
#include "model/store/transfer.h"
#include "tests/support/games.h"

#include <QTemporaryDir>

#include <limits>

/// A place for a file of saved games, and ways to meddle with it.
struct ScratchStore
{
    QString path() const { return folder.filePath("games.sqlite3"); }

    QVariant sql(const QString &statement) const
    {
        return Connection(path(), Connection::Access::ReadWrite).value(statement);
    }

    /// What a new window would list, newest first.
    QList<HistoryEntry> history() const
    {
        return Archive(path()).history(std::numeric_limits<qint64>::max(), 100'000);
    }

    /// In one transaction, which is quicker than a window would be.
    void fill(const QList<Match> &matches) const
    {
        GameFile(path()).write([&](Connection &connection) {
            for (const Match &match : matches)
                GameTable::save(connection, match);
        });
    }

    /// The commands of each game, oldest first.
    QStringList games() const
    {
        QStringList commands;
        for (const HistoryEntry &entry : history())
            commands.prepend(entry.match ? lettersOf(entry.match->game.commands()) : "?");
        return commands;
    }

    Transfer::Result import(const QString &file) const
    {
        return Transfer::importGames(path(), file);
    }
    QStringList files() const
    {
        return QDir(folder.path())
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    QTemporaryDir folder{QDir::temp().filePath(awkwardName() + "-XXXXXX")};
};

inline QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline bool overwrite(const QString &path, const QByteArray &contents)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size();
}

inline QByteArray fixture(const QString &name)
{
    return contentsOf(SOURCE_DIR "/tests/fixtures/" + name);
}

/// Holds the file's lock, against readers too, for as long as it lives.
struct ForeignLock
{
    explicit ForeignLock(const QString &path)
        : connection(path, Connection::Access::ReadWrite)
    {
        connection.run("BEGIN EXCLUSIVE");
    }

    Connection connection;
};

inline std::optional<StoreProblem::Kind> problemOf(const Archive &archive)
{
    return archive.problem() ? std::optional(archive.problem()->kind) : std::nullopt;
}
