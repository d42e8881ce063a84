#include "model/game.h"

#include <algorithm>

Game::Game(Bridge bridge)
    : m_bridge(std::move(bridge))
{
}

void Game::play(Command command)
{
    if (const auto error = refusal(command))
        throw IllegalState(*error);
    m_commands.append(command);
    if (command == Command::Retry)
        m_attempts.append(Attempt());
    else if (command != Command::Quit)
        step(command == Command::Up ? Lane::Up : Lane::Down);
}

std::optional<Error> Game::refusal(Command command) const
{
    const bool isMove = command == Command::Up || command == Command::Down;
    if (isOver())
        return Error::GameOver;
    if (isMove && status() == Status::Fallen)
        return Error::Fallen;
    if (!isMove && status() == Status::Walking)
        return Error::NotFallen;
    return std::nullopt;
}

void Game::step(Lane lane)
{
    Attempt &attempt = m_attempts.last();
    const int column = attempt.crossed;
    if (m_bridge.safeLanes().at(column) == lane)
        ++attempt.crossed;
    else
        attempt.fall = column < m_columnsShown ? Fall::Slip : Fall::Luck;
    m_columnsShown = std::max(m_columnsShown, column + 1);
}

Game::Status Game::status() const
{
    const Attempt &attempt = m_attempts.last();
    if (attempt.fall)
        return m_commands.last() == Command::Quit ? Status::GaveUp : Status::Fallen;
    return attempt.crossed == m_bridge.length() ? Status::Won : Status::Walking;
}

bool Game::isOver() const
{
    return status() == Status::Won || status() == Status::GaveUp;
}

int Game::falls(Fall kind) const
{
    return static_cast<int>(std::ranges::count(m_attempts, std::optional(kind), &Attempt::fall));
}

bool Game::hasPerfectMemory() const
{
    return status() == Status::Won && falls(Fall::Slip) == 0;
}

Trail Game::trail(int index) const
{
    const Attempt &attempt = m_attempts.at(index);
    const QList<Lane> &safeLanes = m_bridge.safeLanes();
    Trail shown{m_bridge.length(), safeLanes.first(attempt.crossed), attempt.fall};
    if (attempt.fall)
        shown.steps.append(otherLane(safeLanes.at(attempt.crossed)));
    else if (attempt.crossed < m_bridge.length())
        shown.nextColumn = attempt.crossed;
    return shown;
}
