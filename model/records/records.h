#pragma once

#include "model/rules/memoryrate.h"

#include <QDate>
#include <QList>
#include <QMap>

#include <optional>

/// The finished, counted games of one length.
struct LengthRecord
{
    int length = 0;
    int games = 0;
    int wins = 0;
    int perfectGames = 0;
    std::optional<double> attemptsPerWin = {};
    MemoryRate memory = {};

    double perfectShare() const;

    /// What perfect play averages: each column is a coin toss once.
    double expectedAttempts() const;
};

struct Records
{
    static constexpr int recentGameCount = 20;

    QList<LengthRecord> byLength;        ///< Shortest first.
    QList<int> recentSlips;              ///< One for each recent game, oldest first.
    QMap<QDate, MemoryRate> byWeek = {}; ///< By each week's Monday, in Korea.

    std::optional<int> longestPerfect() const;

    /// All lengths together, as a record of length 0.
    LengthRecord total() const;
};
