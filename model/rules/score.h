#pragma once

/// How a game has gone, in the numbers that players compare.
struct Score
{
    bool won = false;
    int attempts = 1;
    int luck = 0;
    int slips = 0;

    bool isPerfect() const { return won && slips == 0; }

    /// Whether some finished game on a bridge of that length ends with these numbers.
    bool isPossible(int length) const;

    bool operator==(const Score &) const = default;
};
