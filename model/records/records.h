#pragma once

#include "model/compat/kept.h"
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
    std::optional<double> attemptsPerWin = {}; ///< Only programs written against 1.1 show it.
    MemoryRate memory = {};

    BRIDGE_KEPT double perfectShare() const;
    BRIDGE_KEPT double expectedAttempts() const;
};

struct Records
{
    /// All lengths together, as a record of length 0.
    LengthRecord total() const;

    QList<LengthRecord> byLength; ///< Shortest first.
    QList<int> recentSlips; ///< Of recent games, oldest first. Only Archive::records() fills it.
    QMap<QDate, MemoryRate> byWeek = {}; ///< By each week's Monday, in Korea.

    BRIDGE_KEPT static constexpr int recentGameCount = 20;
    BRIDGE_KEPT std::optional<int> longestPerfect() const;
};
