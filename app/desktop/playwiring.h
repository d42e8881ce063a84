#pragma once

class FriendsController;
class GameController;
class GamePresenter;
class MainWindow;
class PartyController;
class RecordsController;
class Settings;
class SharingController;
class Sounds;

// Each page and dialog is built and connected when it is first wanted, which keeps the start quick.

void wireStartPage(MainWindow *window, GameController *controller, RecordsController *records,
                   FriendsController *friends, PartyController *party, Settings *settings);
void wireGamePage(MainWindow *window, GameController *controller, GamePresenter *presenter,
                  SharingController *sharing, Settings *settings, Sounds *sounds);
void wirePresenter(GamePresenter *presenter, GameController *controller, RecordsController *records,
                   FriendsController *friends);
void wirePartyDialog(MainWindow *window, PartyController *party, GameController *controller);
