#pragma once

#include <QtGlobal>

#include <compare>

/// The game's measure of skill. A recall is a step onto a column whose answer had been shown; it
/// holds, or it is a slip. Bad luck means more recalls, so a rate is fairer than a count of slips.
struct MemoryRate
{
    qint64 held = 0;
    qint64 recalls = 0;

    /// Rounded down, so that 1000 means no slip at all. It is 1000 if there were no recalls.
    int permille() const { return recalls == 0 ? 1000 : static_cast<int>(1000 * held / recalls); }

    /// By the exact fractions, so 9/10 and 18/20 are equivalent.
    std::weak_ordering compareWith(const MemoryRate &other) const
    {
        if (recalls == 0 || other.recalls == 0)
            return permille() <=> other.permille();
        return held * other.recalls <=> other.held * recalls;
    }

    MemoryRate &operator+=(const MemoryRate &other)
    {
        held += other.held;
        recalls += other.recalls;
        return *this;
    }

    bool operator==(const MemoryRate &) const = default;
};
