#pragma once

#include "model/rules/memoryrate.h"

#include <QDate>
#include <QList>
#include <QMap>

/// The finished, counted games of one length.
struct LengthRecord
{
    int length = 0;
    int games = 0;
    int wins = 0;
    int perfectGames = 0;
    MemoryRate memory = {};
};

struct Records
{
    /// All lengths together, as a record of length 0.
    LengthRecord total() const;

    QList<LengthRecord> byLength;        ///< Shortest first.
    QMap<QDate, MemoryRate> byWeek = {}; ///< By each week's Monday, in Korea.
};
