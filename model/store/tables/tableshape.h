#pragma once

#include <QString>

/// What a reader of foreign files must know of a table. Its rows are `number`, then `columns`.
struct TableShape
{
    /// A row with more text than this is not imported. A real game has a few hundred commands.
    static constexpr int largestRow = 1'000'000;

    QLatin1StringView name;
    QLatin1StringView columns;
    int oldestColumnCount; ///< The later columns came with later formats, and may be missing.
    int keyLength;         ///< The first column is a text of this length.
};
