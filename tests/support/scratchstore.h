#pragma once

#include "model/store/archive.h"
#include "model/store/tables/gametable.h"
#include "tests/support/games.h"

#include <QTemporaryDir>

#include <limits>

/// What the window's store thread does with a move, without the wait between the two calls.
void saveNow(auto &&archive, const Match &match)
{
    archive.saveSoon(match);
    archive.saveIfDue();
}

inline bool isWhole(const MergeReport &report)
{
    return report.skipped == 0 && !report.sourceDamaged;
}

// These throw if the archive refuses.
Statistics statisticsIn(auto &&archive)
{
    return std::get<0>(archive.readRecords({})).first;
}

QList<HistoryEntry> historyIn(auto &&archive)
{
    return std::get<0>(archive.readRecords({.today = {}, .count = 1'000'000})).second;
}

Achievements achievementsIn(auto &&archive, const QDateTime &now = testTime())
{
    return std::get<0>(archive.readAchievements(now));
}

/// Unset if the archive refuses, too.
std::optional<Match> lastPlayedIn(auto &&archive)
{
    return valueOr(archive.readLastPlayed());
}

/// A place for a file of saved games, and ways to meddle with it.
struct ScratchStore
{
    QString path() const { return folder.filePath("games.sqlite3"); }

    QVariant sql(const QString &statement) const { return Connection(path()).value(statement); }

    /// As a launch would, which migrates or rescues the file.
    void open() const { Archive(path()).readRecords({}); }

    /// What the file holds, newest first. Looking changes nothing, so it must be of today's format.
    QList<HistoryEntry> history() const
    {
        QList<HistoryEntry> entries;
        const auto readAll = [&](Connection &connection) {
            entries = GameTable::history(connection, {.today = {}, .count = 100'000});
        };
        if (QFileInfo(path()).size() > 0
            && failureOf([&] { GameFile{path()}.readUntouched(readAll); }))
            return {HistoryEntry()};
        return entries;
    }

    /// In one transaction, which is quicker than a window would be.
    void fill(const QList<Match> &matches) const
    {
        GameFile{path()}.write([&](Connection &connection) {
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

    Transfer::Result import(const QString &file) const { return Archive(path()).importFrom(file); }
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

/// A file that was cut short just now is waited for, as it may be a copy in progress.
inline bool overwriteLongAgo(const QString &path, const QByteArray &contents)
{
    QFile file(path);
    return overwrite(path, contents) && file.open(QIODevice::Append)
           && file.setFileTime(QDateTime::currentDateTimeUtc().addDays(-1),
                               QFile::FileModificationTime);
}

inline QByteArray fixture(const QString &name)
{
    return contentsOf(SOURCE_DIR "/tests/fixtures/" + name);
}

/// Holds the file's lock, against readers too, for as long as it lives.
struct ForeignLock
{
    explicit ForeignLock(const QString &path)
        : connection(path)
    {
        connection.run("BEGIN EXCLUSIVE");
    }

    Connection connection;
};

inline std::optional<StoreProblem::Kind> problemOf(const Archive &archive)
{
    return archive.problem() ? std::optional(archive.problem()->kind) : std::nullopt;
}
