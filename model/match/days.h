#pragma once

#include <QDateTime>

// Days and weeks are Korea's, wherever the player is, so that everyone has the same daily bridge.

QDate dateInKorea(const QDateTime &moment);
QDateTime nextMidnightInKorea(const QDateTime &moment);
QDate mondayOf(QDate day);

/// Whether a game on the bridge of `day` was started in time for the streak.
bool isOnTimeFor(QDate day, const QDateTime &startedAt);

/// Whether it was started too late for the league.
bool isAfterItsWeek(QDate day, const QDateTime &startedAt);
