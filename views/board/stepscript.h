#pragma once

#include "model/rules/trail.h"

/// A moment of a step that has a sound.
enum class Cue { StepUp, StepDown, Strain, Shatter, Slip, Win };

struct Note
{
    Cue cue;
    int time = 0; ///< In milliseconds from the start of its sound.
};

/// One note, or a tune. A tune is one sound because PipeWire starts separate ones unevenly.
using Sound = QList<Note>;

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
        std::optional<qreal> tune = {}; ///< The tune's place in columns; it runs past the last.
    };

    struct TimedSound
    {
        int time;
        Sound sound;
        std::optional<int> dropAfter = {}; ///< The time after which it is too late to play.
    };

    StepScript() = default;

    /// For the last step of `trail`. Only a column never reached before is worth suspense. A
    /// flawless win goes on to play its path as a tune.
    explicit StepScript(const Trail &trail);

    /// When the tile shows O or X.
    int revealTime() const;

    /// When the page may tell what came of the step. A win waits for the walker to reach the bank.
    int verdictTime() const;
    int duration() const;
    Frame at(int time) const;
    QList<TimedSound> sounds() const;

    bool hasTune() const { return m_hasTune; }

    /// From 0 until the tune has ended, to 1 once the medal is there.
    qreal medalAt(int time) const;

private:
    TimedSound tune() const;
    int outcomeTime() const;
    int noteLength() const;
    int noteTime(int column) const;
    int medalTime() const;

    QList<Lane> m_steps;
    std::optional<Fall> m_fall;
    bool m_newGround = false;
    bool m_wins = false;
    bool m_hasTune = false;
};
