#pragma once

#include "model/rules/memoryrate.h"

#include <QDate>
#include <QList>
#include <QMap>

/// The finished, counted games of one length.
struct LengthStatistics
{
    int length = 0;
    int games = 0;
    int wins = 0;
    int perfectGames = 0;
    MemoryRate memory = {};
};

/// Sums over the finished games that count.
struct Statistics
{
    /// All lengths together, with a length of 0.
    LengthStatistics total() const;

    QList<LengthStatistics> byLength;    ///< Shortest first.
    QMap<QDate, MemoryRate> byWeek = {}; ///< By each week's Monday, in Korea.
};
