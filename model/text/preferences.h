#pragma once

#include "model/rules/command.h"

#include <QMap>

enum class Language { Korean, English };

enum class Theme { System, Light, Dark };

/// The key that the player has set for a command, beside those that always work.
using SecondKeys = QMap<Command, Qt::Key>;
