#include "views/board/stepscript.h"

namespace {

constexpr int hopMs = 110;
constexpr int beatMs = 320; // The hop, and then the strain.
constexpr int reliefMs = 240;
constexpr int fallMs = 680;
constexpr int splashMs = 520;
constexpr int finalHopMs = 340;
constexpr int flourishMs = 1400;

} // namespace

StepScript::StepScript(const Trail &trail, bool newGround)
    : m_lane(trail.steps.last())
    , m_fall(trail.fall)
    , m_newGround(newGround)
    , m_wins(trail.crossed() == trail.length)
{
}

int StepScript::revealTime() const
{
    return m_newGround ? beatMs : 0;
}

int StepScript::verdictTime() const
{
    return m_wins ? outcomeTime() + finalHopMs : revealTime();
}

int StepScript::outcomeTime() const
{
    return m_newGround ? beatMs : hopMs;
}

int StepScript::duration() const
{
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
            .flourish = phase(m_wins, outcomeTime() + finalHopMs, flourishMs)};
}

QList<StepScript::TimedCue> StepScript::cues() const
{
    QList<TimedCue> cues = {{0, m_lane == Lane::Up ? Cue::StepUp : Cue::StepDown}};
    if (m_newGround)
        cues.append({hopMs, Cue::Strain});
    if (m_fall)
        cues.append({outcomeTime(), m_fall == Fall::Slip ? Cue::Slip : Cue::Shatter});
    if (m_wins)
        cues.append({verdictTime(), Cue::Win});
    return cues;
}
