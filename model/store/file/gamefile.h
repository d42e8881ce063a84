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

    /// Touches nothing.
    explicit GameFile(QString path, std::chrono::milliseconds patience = Connection::usualPatience);

    const QString &path() const { return m_path; }

    /// Runs `work` on one state of the file; not at all if there are no tables yet. An earlier
    /// format is migrated, in a temporary copy if the file cannot be written.
    void read(const Work &work) const;

    /// Runs `work` in one transaction, which first creates or migrates the file if need be. When it
    /// returns, the commit would survive a power cut.
    void write(const Work &work) const;

    /// Reads all of the file, and throws if anything is wrong with it.
    void check() const;

private:
    bool readIfCurrent(const Work &work) const;

    QString m_path;
    std::chrono::milliseconds m_patience;
};
