#pragma once

#include "model/match/party.h"
#include "model/rules/bridge.h"
#include "model/rules/memoryrate.h"
#include "model/rules/score.h"
#include "model/rules/trail.h"

#include <QDate>
#include <QUuid>

struct Match;

/// A player of a party, and what they have done in this game.
struct Seat
{
    QString name;
    int columnsFound = 0; ///< Stepped on before anyone else, whether they held or not.
    int falls = 0;
    int slips = 0;
    int wins = 0; ///< In the series, this game included.

    bool operator==(const Seat &) const = default;
};

/// All that a player may see of a match. Views get this and never the Match, so none of them shows
/// a tile that has not been stepped on.
struct Snapshot
{
    static Snapshot of(const Match &match, QDate today);

    bool isOver() const { return isFinal(status); }

    bool earnsMedal() const { return counts && score.isPerfect(); }

    /// After a win, unless it is a day's bridge, whose length nobody chose.
    bool invitesLonger() const { return score.won && !day; }
    bool canGoLonger() const { return invitesLonger() && trail.length < Bridge::maxLength; }

    /// Seats keep their places through a series. These need a party.
    int seatOfAttempt(int index) const
    {
        return ::seatOfAttempt(index, static_cast<int>(seats.size()), round);
    }
    int currentSeat() const { return seatOfAttempt(score.attempts - 1); }
    int nextSeat() const { return seatOfAttempt(score.attempts); }
    bool hadTurn(int seat) const;

    QUuid id;
    GameStatus status = GameStatus::Walking;
    QList<Command> allowed = {};
    qsizetype commandCount = 0;
    Trail trail = {}; ///< The current attempt.
    Score score = {};
    MemoryRate memory = {};
    int bestDistance = 0; ///< The most columns that any attempt has crossed.

    QString code = {}; ///< Empty if there is none.
    QString tag = {};
    bool counts = false;
    bool isPractice = false;

    QDate today = {};
    std::optional<QDate> day = {}; ///< Set for a day's bridge.
    bool isOnTime = false;         ///< It was started no later than that day.
    bool isAfterItsWeek = false;   ///< It was started too late for the league.

    QList<Seat> seats = {}; ///< Empty in a solo game.
    int round = 1;
};

/// A snapshot with every attempt, for looking back. It holds no column that was never reached.
struct Review
{
    static Review of(const Match &match, QDate today);

    Trail trail(int index) const;

    /// The attempt to show first: that of the first slip, or else the first of all.
    int firstToShow() const;

    Snapshot game;
    QList<Attempt> attempts;
    QList<Lane> shownLanes;
};
