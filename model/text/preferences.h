#pragma once

#include "model/rules/command.h"

#include <QMap>

#include <optional>

enum class Language { Korean, English };

enum class Theme { System, Light, Dark };

/// The key that the player has set for a command, beside those that always work.
using SecondKeys = QMap<Command, Qt::Key>;

/// What the player has set for the whole desktop. It holds until they choose otherwise in the game.
struct DesktopPreferences
{
    bool reducesMotion = false;
    bool wantsContrast = false;
    /// The theme's colours as RGB, if known.
    std::optional<std::pair<quint32, quint32>> groundAndText = {};
};
