#pragma once

#include "model/compat/kept.h"
#include "model/match/bridgecode.h"
#include "model/rules/score.h"

/// What can be trusted in a pasted message: its bridge, and perhaps the sender's result.
struct BRIDGE_KEPT SharedResult
{
    static constexpr int longestText = 100'000;

    /// Reads a bare code, or any release's shared text in either language, as a chat delivers it.
    /// Throws InvalidInput unless it holds one code. Any doubt about the result leaves that unset.
    static SharedResult parse(const QString &text);

    BridgeCode code;
    std::optional<Score> score = {};
};
