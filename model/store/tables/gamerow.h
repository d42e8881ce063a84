#pragma once

#include "model/match/match.h"
#include "model/store/file/connection.h"

/// A match as a row of `games`. It is stored as its commands, and restored by replaying them.
/// A null string is NULL.
struct GameRow
{
    /// The columns after `number`, in the file's order. Format 1 lacks the last three.
    static constexpr QLatin1StringView columns{
        "id, bridge, code, day, players, started_at, played_at, commands, replay, origin, rival, "
        "series"};
    static constexpr int formatOneColumnCount = 9;

    static GameRow of(const Match &match);
    static QString idOf(QUuid id) { return id.toString(QUuid::WithoutBraces); }

    static QDateTime momentAt(qint64 milliseconds);

    /// From `number` and the columns. Missing ones are NULL.
    static GameRow fromValues(const Connection::Row &row);
    static QList<GameRow> select(Connection &connection, const QString &condition,
                                 const QVariantList &bound = {});

    /// The columns, without `number`.
    QVariantList values() const;

    /// Unset if the row is no legal game.
    std::optional<Match> match() const;

    bool operator==(const GameRow &) const = default;

    qint64 number = 0;
    QString id;
    QString bridge;
    QString code;
    QString day;
    QString players;
    qint64 startedAt = 0;
    qint64 playedAt = 0;
    QString commands;
    bool replay = false;
    QString origin;
    QString rival;
    QString series;
};
