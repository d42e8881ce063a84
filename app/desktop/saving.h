#pragma once

struct DesktopGame;

/// Connects play to the store, long work to its progress bar, and closing to a last save.
void wireSaving(DesktopGame &game);

/// For when the program is being ended from outside, and the player cannot be asked.
void saveWithoutAsking(DesktopGame &game);
