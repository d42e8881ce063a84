#pragma once

#include "model/match/party.h"

namespace Errors {
inline constexpr Error EmptyName{QT_TRANSLATE_NOOP("Errors", "Every player needs a name.")};
inline constexpr Error LongName{
    QT_TRANSLATE_NOOP("Errors", "A name can have up to 20 characters.")};
inline constexpr Error RepeatedName{QT_TRANSLATE_NOOP("Errors", "Two players have the same name.")};
} // namespace Errors

/// Cleans and checks people's names: a party's, the player's own, and those in a chat.
namespace Names {

struct Bad
{
    int seat;
    Error error;
    std::optional<int> repeatedSeat = {}; ///< The earlier seat with the same name.
};

/// One spelling for all that look alike: composed Hangul, single spaces and nothing invisible,
/// but for what holds an emoji together.
QString plain(const QString &name);

/// The plain name, cut to the length that is allowed. Empty if nothing of it can be seen.
QString shortened(const QString &name);

/// The first name that is empty, too long or a repeat.
std::optional<Bad> findBad(const QStringList &names);

/// Throws InvalidInput for a bad name, or too few or too many.
Party party(const QStringList &names);

/// For names that were stored, perhaps when fewer were refused. Throws only for what no release
/// has taken.
Party storedParty(const QStringList &names);

} // namespace Names
