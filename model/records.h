#pragma once

#include "model/match.h"

/// The finished, counted games of one length.
struct LengthRecord
{
    int length = 0;
    int games = 0;
    int wins = 0;
    int perfectGames = 0;
    std::optional<double> attemptsPerWin = {};

    double perfectShare() const;

    /// What perfect play averages: each column is a coin toss once.
    double expectedAttempts() const;
};

struct Records
{
    static constexpr int recentGameCount = 20;

    QList<LengthRecord> byLength; ///< Shortest first.
    QList<int> recentSlips;       ///< One for each recent game, oldest first.

    std::optional<int> longestPerfect() const;
};

/// Whether a game is in the records, or why not.
enum class Counting { Counted, Replay, Party, Pattern };

/// `isReplay`: the code had been played before this match's first move.
Counting countingOf(const Match &match, bool isReplay);

struct HistoryEntry
{
    qint64 number = 0;               ///< Rises with each game stored.
    std::optional<Match> match = {}; ///< Unset if the stored row is unreadable.
    Counting counting = Counting::Counted;
};
