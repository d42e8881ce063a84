#pragma once

#include "model/match/matchmaker.h"
#include "model/text/input.h"

class QRandomGenerator;

/// Bridges, commands and games spelled as letters, to keep the tests short.

Bridge bridgeOf(const QString &lanes);
QString lettersOf(const Bridge &bridge);

Command commandOf(QChar letter);
QString lettersOf(const QList<Command> &commands);

Game played(const QString &lanes, const QString &commands);
Match withCommands(Match match, const QString &commands);

/// A new match on the bridge DUU.
Match shortMatch(const QString &commands);

/// Plays a match to a win, after `falls` falls on its first column.
Match wonAfter(const Match &match, int falls);

/// Plays a match to a win. The player guesses on new columns, and slips on one recall in
/// `slipOdds`.
Match playedOut(Match match, int slipOdds, QRandomGenerator &random);

/// Wins on as many different bridges, started a minute apart.
QList<Match> manyWins(int count);

/// As a friend would share a win with that many slips, out of 40 recalls. `name` and `tag` may be
/// empty.
QString sharedWin(const QString &name, BridgeCode code, int slips, const QString &tag = {});

/// 21:00 on 2026-12-25 in Korea.
QDateTime testTime();

/// Has all that a path or a URI could trip over, as far as the system allows it in a file's name.
QString awkwardName();

/// Seeded chance and a stopped clock. An empty `pattern` is none.
MatchMaker testMaker(const QString &pattern = {});
MatchMaker taggedMaker(const QString &tag);

/// The error of the `Exception` that `work` throws, if it does.
template <typename Exception, typename Work>
std::optional<Error> errorFrom(Work work)
{
    try {
        work();
    } catch (const Exception &exception) {
        return exception.error();
    }
    return std::nullopt;
}
