#pragma once

#include "model/match/bridgecode.h"
#include "model/match/party.h"
#include "model/match/series.h"
#include "model/rules/errors.h"
#include "model/rules/game.h"

#include <QUuid>

namespace Errors {
inline constexpr Error NoGame{
    QT_TRANSLATE_NOOP("Errors", "Choose a length and start a game first.")};
} // namespace Errors

/// A game with its circumstances: all that is shown, saved and resumed.
struct Match
{
    /// A solo game on a bridge that had been walked before.
    bool isPractice() const { return isReplay && !party; }

    /// A solo game is nothing to keep or to come back to until its first move. A party has its
    /// names.
    bool isBegun() const { return party || !game.commands().isEmpty(); }

    /// The day whose bridge a solo game is on, however it was begun.
    std::optional<QDate> dayAsOf(QDate today) const
    {
        return code && !party ? code->dayAsOf(today) : std::nullopt;
    }

    QUuid id;
    Game game;
    std::optional<BridgeCode> code = {}; ///< Unset if the bridge came from --pattern.
    std::optional<QDate> day = {};       ///< Set if it was started as the daily bridge.
    std::optional<Party> party = {};
    QDateTime startedAt = {};
    QDateTime playedAt = {};
    bool isReplay = false;           ///< Another game is the first play of its bridge.
    std::optional<Score> rival = {}; ///< A friend's result, as release 1.1 kept it.
    Series series = {};
    QUuid origin = {}; ///< Set if this is a copy that parted ways with the game of that id.
    QString tag = {};  ///< Of the computer that it was begun on. Releases before 1.3 had none.
};
