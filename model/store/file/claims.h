#pragma once

#include <QDir>
#include <QLockFile>
#include <QUuid>

#include <map>
#include <memory>
#include <optional>

/// The games that this window alone may write, each held by a lock file. A lock whose process has
/// died is taken over, so a killed window's game can be resumed.
class Claims
{
public:
    enum class Outcome { Held, HeldElsewhere, Failed };

    explicit Claims(const QDir &folder);

    Outcome take(QUuid id);
    void releaseAllBut(std::optional<QUuid> kept);

private:
    QDir m_folder;
    std::map<QUuid, std::unique_ptr<QLockFile>> m_locks;
};
