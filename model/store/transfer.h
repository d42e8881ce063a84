#pragma once

#include "model/friends/results.h"
#include "model/match/match.h"
#include "model/store/answer.h"
#include "model/store/file/gamefile.h"
#include "model/store/storeproblem.h"

#include <QPromise>

/// Moves whole files of games and friends' results. Each function changes everything or nothing.
namespace Transfer {

inline constexpr qint64 largestImport = qint64{512} << 20;

using Result = Answer<MergeReport>;

/// Told how far the work has got, from 0 to 1. Returning false cancels it.
using Progress = std::function<bool(double)>;
Progress reportingTo(QPromise<void> &promise);

/// Has SQLite refuse a huge row of an import instead of loading it. The cap holds for the whole
/// process and cannot be lifted, so it is for a program to ask for, never a library call.
void capMemory();

enum class IfExists { Refuse, Replace };

struct Export
{
    QString store; ///< The path of the saved games.
    QString file;
    IfExists ifExists = IfExists::Refuse;
    QList<Match> unsaved = {};
    bool unsavedOnly = false; ///< For when the store itself is the trouble.
    Identity me = {};
};

/// Runs a transaction on the saved games, and throws if it is not committed.
using Commit = std::function<void(const GameFile::Work &)>;

/// The report needs `me` to tell friends' results from the player's own.
Result importGames(const QString &file, const Commit &commit, const Progress &progress,
                   const Identity &me);
Result exportGames(const Export &request, const Progress &progress = {});

/// Carries over the games of every file that awaits it, and returns what the player should know.
std::optional<StoreProblem> rescue(const QString &store, const Progress &progress);

} // namespace Transfer
