#pragma once

#include "model/match/match.h"
#include "model/store/file/connection.h"
#include "model/store/tables/tableshape.h"

/// A match as a row of `games`. It is stored as its commands, and restored by replaying them.
/// A null string is NULL.
struct GameRow
{
    /// Format 1 lacks the last four columns, and formats 2 and 3 the last one.
    static constexpr TableShape shape{
        QLatin1StringView("games"),
        QLatin1StringView("id, bridge, code, day, players, started_at, played_at, commands, "
                          "replay, origin, rival, series, tag"),
        9, 36};

    /// A solo game that is no practice. With a code, that is Match::counts() in SQL.
    static constexpr QLatin1StringView isFirstPlay{
        "(players IS NULL AND NOT replay AND number NOT IN outranked)"};

    static GameRow of(const Match &match);
    static QString idOf(QUuid id) { return id.toString(QUuid::WithoutBraces); }

    static QDateTime momentAt(qint64 milliseconds);
    static std::optional<BridgeCode> codeIn(const QString &text);

    /// A query for whole rows, up to its WHERE.
    static QString selection();

    /// A condition that takes in the codes of all days so far, and a few others.
    static QString mayBeDaily(QDate today);

    /// From `number` and the columns. Missing ones are NULL.
    static GameRow fromValues(const Connection::Row &row);
    static QList<GameRow> select(Connection &connection, const QString &condition,
                                 const QVariantList &bound = {});

    /// The columns, without `number`.
    QVariantList values() const;

    /// The id that this game had before any copies of it parted ways.
    const QString &root() const { return origin.isNull() ? id : origin; }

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
    bool replay = false; ///< It was practice from its first move.
    QString origin;
    QString rival;
    QString series;
    QString tag;
    bool outranked = false; ///< Derived, and no column: another first play of its bridge counts.
};
