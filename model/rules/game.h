#pragma once

#include "model/rules/bridge.h"
#include "model/rules/errors.h"
#include "model/rules/memoryrate.h"
#include "model/rules/score.h"
#include "model/rules/trail.h"

/// The classic rules. A game is its bridge and its commands: replaying them restores it.
class Game
{
public:
    explicit Game(Bridge bridge);

    /// Throws IllegalState, and changes nothing, unless the game allows() the command.
    void play(Command command);
    bool allows(Command command) const { return !refusal(command); }
    std::optional<Error> refusal(Command command) const;

    const Bridge &bridge() const { return m_bridge; }
    const QList<Command> &commands() const { return m_commands; }
    const QList<Attempt> &attempts() const { return m_attempts; }
    int attemptCount() const { return static_cast<int>(m_attempts.size()); }

    GameStatus status() const;
    bool isOver() const;
    int falls(Fall kind) const;
    Score score() const;
    MemoryRate memoryRate() const { return {m_recalls - falls(Fall::Slip), m_recalls}; }

    /// How many columns have been stepped on, in any attempt, and so have shown their answer.
    int columnsShown() const { return m_columnsShown; }

    /// The current attempt.
    Trail trail() const;

private:
    void step(Lane lane);

    Bridge m_bridge;
    QList<Command> m_commands;

    // These follow from the commands. They are kept so that a command costs the same however long
    // the game has run.
    QList<Attempt> m_attempts = {Attempt()};
    int m_columnsShown = 0;
    int m_columnsKnown = 0; ///< The columns shown when this attempt began.
    qint64 m_recalls = 0;
};
