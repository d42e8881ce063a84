#pragma once

/// How a game has gone, in the numbers that players compare.
struct Score
{
    bool won = false;
    int attempts = 1;
    int luck = 0;
    int slips = 0;

    bool isPerfect() const { return won && slips == 0; }

    bool operator==(const Score &) const = default;
};
