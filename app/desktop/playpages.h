#pragma once

class ArchiveController;
class GameController;
class MainWindow;
class RecordsController;
class Settings;

// Each page and dialog is built and connected when it is first wanted, which keeps the start quick.

void wireGamePage(MainWindow *window, GameController *controller, RecordsController *records,
                  Settings *settings);
void wireStartPage(MainWindow *window, GameController *controller, ArchiveController *saved,
                   RecordsController *records, Settings *settings);

/// The dialogs that ask for a code and for a party.
void wireNewGameDialogs(MainWindow *window, GameController *controller, ArchiveController *saved,
                        Settings *settings);
