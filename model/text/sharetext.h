#pragma once

#include "model/match/match.h"

/// A finished match as a small picture for a chat room. It says how far each attempt got, never
/// which way, and leaves out the middle of a very long game.
QString shareText(const Match &match, QDate today);

// Kept only for programs written against earlier releases.
QString shareText(const Match &match);
