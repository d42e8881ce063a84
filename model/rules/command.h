#pragma once

#include <QChar>

#include <array>
#include <optional>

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

/// The inverse of moveTo(); unset for R and Q.
constexpr std::optional<Lane> laneOfMove(Command command)
{
    for (const Lane lane : {Lane::Up, Lane::Down}) {
        if (moveTo(lane) == command)
            return lane;
    }
    return std::nullopt;
}

/// The capital that stands for a command: typed, pressed, drawn on a tile and stored.
constexpr QChar commandLetter(Command command)
{
    switch (command) {
    case Command::Up:
        return u'U';
    case Command::Down:
        return u'D';
    case Command::Retry:
        return u'R';
    case Command::Quit:
        return u'Q';
    }
    Q_UNREACHABLE();
}

constexpr std::optional<Command> commandWithLetter(QChar letter)
{
    for (const Command command : allCommands) {
        if (commandLetter(command) == letter)
            return command;
    }
    return std::nullopt;
}
