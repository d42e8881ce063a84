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

    // Kept only for programs written against earlier releases, as is `attemptsPerWin`.
    double perfectShare() const;
    double expectedAttempts() const;
};

struct Records
{
    /// All lengths together, as a record of length 0.
    LengthRecord total() const;

    QList<LengthRecord> byLength; ///< Shortest first.
    QList<int> recentSlips;
    QMap<QDate, MemoryRate> byWeek = {}; ///< By each week's Monday, in Korea.

    // Kept only for programs written against earlier releases, as is `recentSlips`: the slips of
    // that many recent games, oldest first.
    static constexpr int recentGameCount = 20;
    std::optional<int> longestPerfect() const;
};
