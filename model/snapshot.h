#pragma once

#include "model/score.h"
#include "model/trail.h"

#include <QDate>
#include <QUuid>

struct Match;

/// A player of a party, and what they have done in this game.
struct Seat
{
    QString name;
    int falls = 0;

    bool operator==(const Seat &) const = default;
};

/// All that a player may see of a match. Views get this and never the Match, so none of them can
/// give away a tile that has not been stepped on.
struct Snapshot
{
    static Snapshot of(const Match &match);

    bool isOver() const { return isFinal(status); }

    bool earnsMedal() const { return score.isPerfect() && seats.isEmpty(); }

    /// Seats are counted in the order of play. These need a party.
    int seatOfAttempt(int index) const { return index % static_cast<int>(seats.size()); }
    int currentSeat() const { return seatOfAttempt(score.attempts - 1); }
    int nextSeat() const { return seatOfAttempt(score.attempts); }

    QUuid id;
    GameStatus status = GameStatus::Walking;
    QList<Command> allowed = {};
    qsizetype commandCount = 0;
    Trail trail = {}; ///< The current attempt.
    Score score = {};
    int columnsShown = 0; ///< How far any attempt has stepped, be it onto glass that broke.
    int bestDistance = 0; ///< The most columns that any attempt has crossed.
    QString code = {};    ///< Empty if there is none.
    std::optional<QDate> day = {};
    QList<Seat> seats = {}; ///< Empty in a solo game.
};

/// A snapshot with every attempt, for looking back. It holds no column that was never reached.
struct Review
{
    static Review of(const Match &match);

    Trail trail(int index) const;

    Snapshot game;
    QList<Attempt> attempts;
    QList<Lane> shownLanes;
};
