#pragma once

#include "model/rules/trail.h"

/// What is seen of one step at each moment, in milliseconds since its key. Until revealTime(), a
/// step that will hold and one that will break look exactly alike.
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
        std::optional<qreal> finalHop = {};
        std::optional<qreal> flourish = {};
    };

    StepScript() = default;

    /// For the last step of `trail`. Only a column never reached before is worth suspense.
    StepScript(const Trail &trail, bool newGround);

    int revealTime() const;
    int duration() const;
    Frame at(int time) const;

private:
    int outcomeTime() const;

    bool m_newGround = false;
    bool m_falls = false;
    bool m_wins = false;
};
