#pragma once

#include "model/rules/trail.h"
#include "views/board/cue.h"

/// What is seen and heard of one step at each moment, in milliseconds since its key. Until the
/// strain ends, a step onto new glass that will hold and one that will break are exactly alike.
class StepScript
{
public:
    /// Each runs from 0 to 1, and is unset outside its time.
    struct Frame
    {
        std::optional<qreal> hop = {};
        std::optional<qreal> strain = {};
        std::optional<qreal> relief = {};
        std::optional<qreal> fall = {};
        std::optional<qreal> splash = {};
        std::optional<qreal> finalHop = {};
        std::optional<qreal> flourish = {};
    };

    struct TimedCue
    {
        int time;
        Cue cue;
    };

    StepScript() = default;

    /// For the last step of `trail`. Only a column never reached before is worth suspense.
    StepScript(const Trail &trail, bool newGround);

    /// When the tile shows O or X.
    int revealTime() const;

    /// When the page may tell what came of the step. A win waits for the walker to reach the bank.
    int verdictTime() const;
    int duration() const;
    Frame at(int time) const;
    QList<TimedCue> cues() const;

private:
    int outcomeTime() const;

    Lane m_lane = Lane::Up;
    std::optional<Fall> m_fall;
    bool m_newGround = false;
    bool m_wins = false;
};
