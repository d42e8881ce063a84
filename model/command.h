#pragma once

#include <QtGlobal>

#include <array>

/// One of the bridge's two rows.
enum class Lane : quint8 { Up, Down };

/// All that a player can tell a game: U, D, R and Q.
enum class Command : quint8 { Up, Down, Retry, Quit };

inline constexpr std::array allCommands = {Command::Up, Command::Down, Command::Retry,
                                           Command::Quit};

constexpr Lane otherLane(Lane lane)
{
    return lane == Lane::Up ? Lane::Down : Lane::Up;
}

constexpr Command moveTo(Lane lane)
{
    return lane == Lane::Up ? Command::Up : Command::Down;
}
