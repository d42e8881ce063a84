#pragma once

#include "model/match/bridgecode.h"
#include "model/rules/score.h"

// Kept only for programs written against earlier releases.
/// What can be trusted in a pasted message: its bridge, and perhaps the sender's result.
struct SharedResult
{
    static constexpr int longestText = 100'000;

    /// Reads a bare code, or any release's shared text in either language, as a chat delivers it.
    /// Throws InvalidInput unless it holds one code. Any doubt about the result leaves that unset.
    static SharedResult parse(const QString &text);

    BridgeCode code;
    std::optional<Score> score = {};
};
