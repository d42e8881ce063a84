#pragma once

#include <QStringList>

/// The texts that Qt or the game has shortened with "…" since the last call. Their accessible names
/// stay whole, so the test program defines QFontMetrics::elidedText() itself, notes what it cuts,
/// and leaves the work to Qt's. Linux only.
QStringList takeCutTexts();
