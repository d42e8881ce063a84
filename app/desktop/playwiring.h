#pragma once

class GameController;
class MainWindow;
class PartyController;
struct DesktopGame;

// Each page and dialog is built and connected when it is first wanted, which keeps the start quick.

void wireStartPage(DesktopGame &game);
void wireGamePage(DesktopGame &game);
void wirePartyDialog(MainWindow *window, PartyController *party, GameController *controller);
