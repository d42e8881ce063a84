#pragma once

struct DesktopGame;

// Each builds one dialog, wires it and opens it.

void askForCode(DesktopGame &game);
void askForParty(DesktopGame &game);
void showHelp(DesktopGame &game);
void showAbout(DesktopGame &game);
