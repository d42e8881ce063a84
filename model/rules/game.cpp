#include "model/rules/game.h"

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
    if (const auto lane = laneOfMove(command))
        step(*lane);
    else if (command == Command::Retry)
        m_attempts.append(Attempt());
}

std::optional<Error> Game::refusal(Command command) const
{
    const bool isMove = laneOfMove(command).has_value();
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
    const bool isRecall = column < m_columnsShown;
    m_recalls += isRecall ? 1 : 0;
    if (m_bridge.safeLanes().at(column) == lane)
        ++attempt.crossed;
    else
        attempt.fall = isRecall ? Fall::Slip : Fall::Luck;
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
    return isFinal(status());
}

int Game::falls(Fall kind) const
{
    return static_cast<int>(std::ranges::count(m_attempts, std::optional(kind), &Attempt::fall));
}

bool Game::hasPerfectMemory() const
{
    return score().isPerfect();
}

Score Game::score() const
{
    return {status() == Status::Won, attemptCount(), falls(Fall::Luck), falls(Fall::Slip)};
}

Trail Game::trail(int index) const
{
    return Trail::of(m_attempts.at(index), m_bridge.length(), m_bridge.safeLanes());
}
