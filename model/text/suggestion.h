#pragma once

#include "model/text/roster.h"

#include <set>

/// Which cells of a roster are names, as far as there is evidence. It knows a few plain shapes, and
/// is to learn no more: otherwise the player clicks. All lists are in reading order.
namespace Suggestion {

/// The cells with a letter that are no heading or total. One that begins with a figure is a word
/// only under a heading for names.
QList<Roster::Place> wordsIn(const Roster &roster);

/// Without those who are `struck` out for having had a turn. Empty if nothing tells.
QList<Roster::Place> namesIn(const Roster &roster, const std::set<Roster::Place> &struck);

/// The roster's cells, if they leave nothing to ask: one row or one column of single words.
std::optional<QStringList> plainListIn(const Roster &roster);

} // namespace Suggestion
