#pragma once

#include <functional>

class RecordsPage;
struct DesktopGame;

// Each builds one dialog, wires it and opens it.

void askForCode(DesktopGame &game);
void askForParty(DesktopGame &game);
void askForKeys(DesktopGame &game);
void askToExport(DesktopGame &game, RecordsPage &asker, const std::function<void()> &then = {});
void askToImport(DesktopGame &game, RecordsPage &asker);
void askToErase(DesktopGame &game, RecordsPage &asker);
void showHelp(DesktopGame &game);
void showAbout(DesktopGame &game);
