#pragma once

#include <QLoggingCategory>

#include <optional>
#include <stdexcept>

/// Why the store failed, in SQLite's own words. It is off until QT_LOGGING_RULES has
/// bridge.store=true. Nothing that a player typed may go into it.
Q_DECLARE_LOGGING_CATEGORY(storeLog)

/// Why a file of saved games cannot be used just now.
class StoreFailure : public std::runtime_error
{
public:
    enum class Kind {
        Busy,        ///< Someone else holds its lock.
        Unavailable, ///< Read-only, full, or no driver.
        TooLarge,    ///< A value does not fit in the memory that SQLite may use.
        Rejected,    ///< SQLite would not run a statement, which says nothing about the file.
        Damaged,
        NewerVersion,
    };

    /// Logs `detail`, so that no catch can swallow it.
    StoreFailure(Kind kind, const QString &detail);
    Kind kind() const { return m_kind; }

private:
    Kind m_kind;
};

using StoreTrouble = std::optional<StoreFailure::Kind>;

/// Throws, as damage, unless `sound`.
void requireSound(bool sound, const char *otherwise);

/// Runs `work`, and returns the kind of StoreFailure that it threw, if any.
template <typename Work>
StoreTrouble failureOf(Work work)
{
    try {
        work();
        return std::nullopt;
    } catch (const StoreFailure &failure) {
        return failure.kind();
    }
}
