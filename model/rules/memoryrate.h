#pragma once

#include <QtGlobal>

/// The game's measure of skill. A recall is a step onto a column whose answer had been shown; it
/// holds, or it is a slip. Bad luck means more recalls, so a rate is fairer than a count of slips.
struct MemoryRate
{
    qint64 held = 0;
    qint64 recalls = 0;

    /// Rounded down, so that 1000 means no slip at all. It is 1000 if there were no recalls.
    /// Rates are shown and compared in this form, so no hidden digit decides a place.
    int permille() const { return recalls == 0 ? 1000 : static_cast<int>(1000 * held / recalls); }

    MemoryRate &operator+=(const MemoryRate &other)
    {
        held += other.held;
        recalls += other.recalls;
        return *this;
    }

    bool operator==(const MemoryRate &) const = default;
};
