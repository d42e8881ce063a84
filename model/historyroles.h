#pragma once

#include <Qt>

/// The roles of a HistoryModel. They stand apart, because that model's header shows whole matches.
namespace HistoryRole {
enum : int {
    Id = Qt::UserRole, ///< QUuid; like the next, not set for an unreadable row
    Status,            ///< GameStatus
};
} // namespace HistoryRole
