#include "views/board/stepscript.h"

#include <algorithm>

namespace {

constexpr int hopMs = 110;
constexpr int beatMs = 320; // The beat of suspense: the hop, and then the glass straining.
constexpr int reliefMs = 240;
constexpr int fallMs = 680;
constexpr int splashMs = 520;
constexpr int finalHopMs = 340;
constexpr int flourishMs = 1400;

constexpr int restMs = 100; // Between the verdict and the tune.
/// The silence before the tune, which keeps it clear of the last step's note.
constexpr int leadMs = 300;
constexpr int longestNoteMs = 190;
constexpr int longestTuneMs = 1760; // So that all is over within three seconds of the key.
constexpr int medalMs = 450;

Cue noteOf(Lane lane)
{
    return lane == Lane::Up ? Cue::StepUp : Cue::StepDown;
}

} // namespace

StepScript::StepScript(const Trail &trail)
    : m_steps(trail.steps)
    , m_fall(trail.fall)
    , m_newGround(trail.isOnNewGround())
    , m_wins(trail.crossed() == trail.length)
    , m_hasTune(m_wins && trail.isFlawless)
{
}

int StepScript::revealTime() const
{
    return m_newGround || m_fall ? outcomeTime() : 0;
}

int StepScript::verdictTime() const
{
    return m_wins ? outcomeTime() + finalHopMs : revealTime();
}

int StepScript::outcomeTime() const
{
    return m_newGround ? beatMs : hopMs;
}

int StepScript::noteLength() const
{
    return std::min(longestNoteMs, longestTuneMs / static_cast<int>(m_steps.size()));
}

int StepScript::noteTime(int column) const
{
    return verdictTime() + restMs + column * noteLength();
}

int StepScript::medalTime() const
{
    return noteTime(static_cast<int>(m_steps.size()));
}

qreal StepScript::medalAt(int time) const
{
    return m_hasTune ? std::clamp(qreal(time - medalTime()) / medalMs, 0.0, 1.0) : 1;
}

int StepScript::duration() const
{
    if (m_hasTune)
        return std::max(medalTime() + medalMs, verdictTime() + flourishMs);
    if (m_fall || m_wins)
        return outcomeTime() + (m_fall ? fallMs + splashMs : finalHopMs + flourishMs);
    return outcomeTime() + (m_newGround ? reliefMs : 0);
}

StepScript::Frame StepScript::at(int time) const
{
    const auto phase = [time](bool happens, int start, int length) {
        return happens && time >= start && time < start + length
                   ? std::optional(qreal(time - start) / length)
                   : std::nullopt;
    };
    return {.hop = phase(true, 0, hopMs),
            .strain = phase(m_newGround, hopMs, beatMs - hopMs),
            .relief = phase(m_newGround && !m_fall, beatMs, reliefMs),
            .fall = phase(m_fall.has_value(), outcomeTime(), fallMs),
            .splash = phase(m_fall.has_value(), outcomeTime() + fallMs, splashMs),
            .finalHop = phase(m_wins, outcomeTime(), finalHopMs),
            .flourish = phase(m_wins, outcomeTime() + finalHopMs, flourishMs),
            .tune = m_hasTune && time < duration()
                        ? std::optional(qreal(time - noteTime(0)) / noteLength())
                        : std::nullopt};
}

QList<StepScript::TimedSound> StepScript::sounds() const
{
    QList<TimedSound> sounds = {{0, {{noteOf(m_steps.last())}}}};
    if (m_newGround)
        sounds.append({hopMs, {{Cue::Strain}}, beatMs - 1});
    if (m_fall)
        sounds.append({outcomeTime(), {{m_fall == Fall::Slip ? Cue::Slip : Cue::Shatter}}});
    if (m_wins)
        sounds.append(m_hasTune ? tune() : TimedSound{verdictTime(), {{Cue::Win}}});
    return sounds;
}

StepScript::TimedSound StepScript::tune() const
{
    const int start = noteTime(0) - leadMs;
    Sound notes;
    for (int column = 0; column < m_steps.size(); ++column)
        notes.append({noteOf(m_steps.at(column)), noteTime(column) - start});
    notes.append({Cue::Win, medalTime() - start});
    return {start, notes};
}
