#pragma once

#include "model/rules/trail.h"

/// The trail as two lines, upper row first, with no final newline:
///
///     [ O |   |   ]
///     [   | O | X ]
QString textMap(const Trail &trail);
