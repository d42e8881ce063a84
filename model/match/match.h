#pragma once

#include "model/match/bridgecode.h"
#include "model/match/days.h"
#include "model/match/party.h"
#include "model/rules/errors.h"
#include "model/rules/game.h"

#include <QUuid>

namespace Errors {
inline constexpr Error NoGame{
    QT_TRANSLATE_NOOP("Errors", "Choose a length and start a game first.")};
} // namespace Errors

/// Whether a game goes into the records, or why not.
enum class Counting { Counted, Practice, Party, Pattern };

/// A game with its circumstances: all that is shown, saved and resumed.
struct Match
{
    Counting counting() const;

    /// Whether it can earn a medal, a day of the streak or a place among friends.
    bool counts() const { return counting() == Counting::Counted; }

    /// A solo game is not saved or resumed until its first move. A party is, for its names.
    bool isBegun() const { return party || !game.commands().isEmpty(); }

    /// The day whose bridge a solo game is on, however it was begun.
    std::optional<QDate> dayAsOf(QDate today) const
    {
        return code && !party ? code->dayAsOf(today) : std::nullopt;
    }

    QUuid id;
    Game game;
    std::optional<BridgeCode> code = {}; ///< Unset if the bridge came from --pattern.
    bool isPractice = false;             ///< Another game is the first play of its bridge.
    QDateTime startedAt = {};
    QDateTime playedAt = {};
    QString tag = {}; ///< Of the computer that it was begun on. Releases before 1.3 had none.

    std::optional<Party> party = {};
    Series series = {};

    // Only the store reads the fields from here on.
    QUuid origin = {};               ///< Set if this copy has parted ways with the game of that id.
    std::optional<QDate> day = {};   ///< Set if it was started as the daily bridge.
    std::optional<Score> rival = {}; ///< A friend's result, as release 1.1 kept it.
};

/// Games on one bridge may each have been a first play, on different computers. One counts: a
/// finished game before an unfinished one, and then the one last played earlier. This looks at the
/// games alone, so computers agree in whatever order they merge.
bool countsBefore(const Match &one, const Match &other);
