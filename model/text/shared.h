#pragma once

/// What the player can copy for a chat.
enum class Shared { Result, Ranking, Code };
