#include "views/board/stepscript.h"

namespace {

constexpr int hopMs = 100;
constexpr int beatMs = 320; // The hop, and then the strain.
constexpr int reliefMs = 240;
constexpr int fallMs = 520;
constexpr int finalHopMs = 240;
constexpr int flourishMs = 1300;

} // namespace

StepScript::StepScript(const Trail &trail, bool newGround)
    : m_newGround(newGround)
    , m_falls(trail.fall.has_value())
    , m_wins(trail.crossed() == trail.length)
{
}

int StepScript::revealTime() const
{
    return m_newGround ? beatMs : 0;
}

int StepScript::outcomeTime() const
{
    return m_newGround ? beatMs : hopMs;
}

int StepScript::duration() const
{
    if (m_falls || m_wins)
        return outcomeTime() + (m_falls ? fallMs : finalHopMs + flourishMs);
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
            .relief = phase(m_newGround && !m_falls, beatMs, reliefMs),
            .fall = phase(m_falls, outcomeTime(), fallMs),
            .finalHop = phase(m_wins, outcomeTime(), finalHopMs),
            .flourish = phase(m_wins, outcomeTime() + finalHopMs, flourishMs)};
}
