#pragma once

#include "model/match/match.h"
#include "model/records/storeproblem.h"

#include <functional>
#include <variant>

/// Moves whole files of games. `store` is the path of the saved games. Each function opens its own
/// connections, so it may run on any thread, and changes everything or nothing.
namespace Transfer {

inline constexpr qint64 largestImport = qint64{512} << 20;

using Result = std::variant<MergeReport, Error>;

/// Told how far the work has got, from 0 to 1. Returning false cancels it.
using Progress = std::function<bool(double)>;

enum class IfExists { Refuse, Replace };

struct Export
{
    QString store;
    QString file;
    IfExists ifExists = IfExists::Refuse;
    QList<Match> unsaved = {};
    bool unsavedOnly = false; ///< For when the store itself is the trouble.
};

Result importGames(const QString &store, const QString &file, const Progress &progress = {});
Result exportGames(const Export &request, const Progress &progress = {});

/// Carries over the games of every file that awaits it, and returns what the player should know.
std::optional<StoreProblem> rescue(const QString &store, const Progress &progress = {});

} // namespace Transfer
