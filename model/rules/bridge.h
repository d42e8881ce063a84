#pragma once

#include "model/rules/command.h"

#include <QList>

#include <functional>

/// Which tile holds in each column.
class Bridge
{
public:
    static constexpr int minLength = 3;
    static constexpr int maxLength = 20;
    static constexpr int lengthCount = maxLength - minLength + 1;

    /// Called once for each column, from the left: 1 makes the upper tile hold, 0 the lower.
    using BitSource = std::function<int()>;

    /// Throws InvalidInput for a length out of range, or a draw that is not 0 or 1.
    Bridge(int length, const BitSource &draw);

    /// Takes the columns from `pattern`, repeated as needed.
    static Bridge fromPattern(int length, const QList<Lane> &pattern);

    static constexpr bool isValidLength(int length)
    {
        return length >= minLength && length <= maxLength;
    }

    int length() const { return static_cast<int>(m_safeLanes.size()); }
    const QList<Lane> &safeLanes() const { return m_safeLanes; }

    bool operator==(const Bridge &) const = default;

private:
    QList<Lane> m_safeLanes;
};
