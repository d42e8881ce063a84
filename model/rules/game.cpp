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
    if (const auto lane = laneOfMove(command)) {
        step(*lane);
    } else if (command == Command::Retry) {
        m_attempts.append(Attempt());
        m_columnsKnown = m_columnsShown;
    }
}

std::optional<Error> Game::refusal(Command command) const
{
    const bool isMove = laneOfMove(command).has_value();
    if (isOver())
        return Errors::GameOver;
    if (isMove && status() == GameStatus::Fallen)
        return Errors::Fallen;
    if (!isMove && status() == GameStatus::Walking)
        return Errors::NotFallen;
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

GameStatus Game::status() const
{
    const Attempt &attempt = m_attempts.last();
    if (attempt.fall)
        return m_commands.last() == Command::Quit ? GameStatus::GaveUp : GameStatus::Fallen;
    return attempt.crossed == m_bridge.length() ? GameStatus::Won : GameStatus::Walking;
}

bool Game::isOver() const
{
    return isFinal(status());
}

int Game::falls(Fall kind) const
{
    return static_cast<int>(std::ranges::count(m_attempts, std::optional(kind), &Attempt::fall));
}

Score Game::score() const
{
    return {status() == GameStatus::Won, attemptCount(), falls(Fall::Luck), falls(Fall::Slip)};
}

Trail Game::trail() const
{
    Trail trail = Trail::of(m_attempts.last(), m_bridge.length(), m_bridge.safeLanes());
    trail.columnsKnown = m_columnsKnown;
    trail.isFlawless = falls(Fall::Slip) == 0;
    trail.isGivenUp = status() == GameStatus::GaveUp;
    return trail;
}
