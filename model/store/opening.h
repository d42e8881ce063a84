#pragma once

#include "model/match/match.h"
#include "model/records/days.h"

/// What the first page needs to know of the saved games.
struct Opening
{
    /// Any thread may call it. Unset if anything is the matter with the file, which is left for an
    /// Archive to find, mend and report.
    static std::optional<Opening> read(const QString &path, const QDateTime &now);

    std::optional<Match> lastPlayed;
    std::optional<Standing> standing; ///< Not read where there is a game to go on with.
};
