#pragma once

#include "model/match/snapshot.h"
#include "model/records/days.h"
#include "model/records/records.h"
#include "model/rules/errors.h"

struct DesktopGame;

// Each shows one page, which it builds and wires the first time.

void showStart(DesktopGame &game, const Standing &standing);
void showGame(DesktopGame &game, const Snapshot &snapshot);
void showReview(DesktopGame &game, const Review &review);
void showRecords(DesktopGame &game, const Records &records);
Refusal showCalendar(DesktopGame &game);
