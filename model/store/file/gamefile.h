#pragma once

#include "model/store/tables/schema.h"

#include <functional>

/// The file of saved games. It is open only for the length of one call, so that between two moves
/// it can be copied, replaced or deleted like any other file. Failures are thrown as StoreFailure.
class GameFile
{
public:
    static constexpr int formatVersion = Schema::version;

    using Work = std::function<void(Connection &)>;

    enum class Sync {
        Now,   ///< Waits for the disk.
        Later, ///< Outlives the process at once, and a power cut once the system has written it.
    };

    /// Touches nothing.
    explicit GameFile(QString path, std::chrono::milliseconds patience = Connection::usualPatience);

    const QString &path() const { return m_path; }
    bool exists() const;

    /// Runs `work` on one state of the file; not at all if there are no tables yet.
    void read(const Work &work) const;

    /// Runs `work` in one transaction, which first creates or migrates the file if need be.
    void write(const Work &work, Sync sync = Sync::Now) const;

private:
    QString m_path;
    std::chrono::milliseconds m_patience;
};
