#pragma once

#include "model/match.h"

/// A finished match in a few lines for a chat room. It says how far each attempt got, never which
/// way, and leaves out the middle of a very long game.
QString shareText(const Match &match);
