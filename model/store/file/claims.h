#pragma once

#include "model/match/match.h"

#include <QDir>
#include <QLockFile>

#include <map>
#include <memory>

/// Keeps other windows off the games that this one plays, with a lock file for each. The lock of a
/// process that has died is taken over, so a killed window's game can be resumed.
class Claims
{
public:
    explicit Claims(const QDir &folder);

    /// False only if another window has the game. A folder that cannot hold a lock stops nobody.
    bool take(const Match &match);
    void releaseAllBut(const std::optional<Match> &kept);

private:
    QDir m_folder;
    std::map<QString, std::unique_ptr<QLockFile>> m_locks;
};
