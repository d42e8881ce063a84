#pragma once

#include <Qt>

/// The roles of a HistoryModel. Views include this and not the model's header, which would let
/// them see a bridge.
namespace HistoryRole {
enum : int {
    When = Qt::UserRole, ///< QString, like the next three: the parts of the row's text
    Bridge,
    Outcome,
    Detail,
    Medal,  ///< bool
    Id,     ///< QUuid; like the next, not set for an unreadable row
    Status, ///< GameStatus
};
} // namespace HistoryRole
