#pragma once

#include "model/store/file/connection.h"

/// A file of saved games. It is open only for the length of one call, so that between two moves it
/// can be copied, replaced or deleted like any other file. Failures are thrown as StoreFailure.
struct GameFile
{
    using Work = std::function<void(Connection &)>;

    /// Runs `work` on one state of the file; not at all if there are no tables yet. An earlier
    /// format is migrated, in a temporary copy if the file cannot be written.
    void read(const Work &work) const;

    /// Runs `work` on the file as it is, of any format, and changes nothing in its folder.
    void readUntouched(const Work &work) const;

    /// Reads all of the file, in the format that it has, and throws if it is damaged.
    void check() const;

    /// Runs `work` in one transaction, which first creates or migrates the file if need be. When it
    /// returns, the commit would survive a power cut.
    void write(const Work &work) const;

    QString path; ///< Absolute.
    std::chrono::milliseconds patience = Connection::usualPatience;
};
