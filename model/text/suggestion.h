#pragma once

#include "model/text/roster.h"

#include <optional>

/// Which cells of a roster look like names. A wrong suggestion costs the player a click, so this
/// knows a few plain shapes, and is to learn no more.
namespace Suggestion {

/// A cell with a word in it that is neither a heading nor a total.
bool mayBeAName(const QString &cell);

/// In reading order.
QList<Roster::Place> namesIn(const Roster &roster);

/// The roster's cells, if they leave nothing to ask: one row or one column of single words, from a
/// `text` without a colon or a bracket; or one cell of a word or two.
std::optional<QStringList> plainListIn(const Roster &roster, const QString &text);

} // namespace Suggestion
