#pragma once

class AchievementsController;
class Appearance;
class ArchiveController;
class ClosingController;
class FriendsController;
class GameController;
class MainWindow;
class PartyController;
class RecordsController;
class Settings;
class Sounds;
class StoreThread;

// These connect the controllers to the views, and decide nothing.

/// The classic game, whole: classicgame.cpp. The others attach to it, and it knows none of them.
void wireClassicGame(MainWindow *window, GameController *controller);

// storewiring.cpp
void wireSaving(MainWindow *window, StoreThread *store, ArchiveController *saved);
void wireClosing(MainWindow *window, ClosingController *closing);

// recordswiring.cpp
void wireAchievements(MainWindow *window, AchievementsController *achievements);
void wireRecords(MainWindow *window, RecordsController *records,
                 AchievementsController *achievements, ArchiveController *saved,
                 GameController *controller);

// friendswiring.cpp
void wireFriends(MainWindow *window, FriendsController *friends, ArchiveController *saved,
                 RecordsController *records, Settings *settings);
void wireParty(MainWindow *window, PartyController *party, RecordsController *records);

// preferencewiring.cpp
void wirePreferences(MainWindow *window, Settings *settings, Appearance *appearance);
void wireLength(MainWindow *window, Settings *settings, GameController *controller);
void wireSoundAndMotion(MainWindow *window, Settings *settings, Sounds *sounds);
