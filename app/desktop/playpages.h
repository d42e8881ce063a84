#pragma once

class FriendsController;
class GameController;
class MainWindow;
class RecordsController;
class Settings;
class Sounds;

// Each page and dialog is built and connected when it is first wanted, which keeps the start quick.

void wireGamePage(MainWindow *window, GameController *controller, RecordsController *records,
                  FriendsController *friends, Settings *settings, Sounds *sounds);
void wireStartPage(MainWindow *window, GameController *controller, RecordsController *records,
                   Settings *settings);
void wirePartyDialog(MainWindow *window, GameController *controller, Settings *settings);
