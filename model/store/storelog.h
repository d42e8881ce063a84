#pragma once

#include <QLoggingCategory>

/// Why the store failed, in SQLite's own words. It is off until QT_LOGGING_RULES has
/// bridge.store=true. Nothing that a player typed may go into it.
Q_DECLARE_LOGGING_CATEGORY(storeLog)
