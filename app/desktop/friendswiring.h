#pragma once

class ArchiveController;
class FriendsController;
class GameController;
class MainWindow;
class Settings;

/// Connects pasting, the code dialog, the friends page and the player's own name.
void wireFriends(MainWindow *window, FriendsController *friends, ArchiveController *saved,
                 GameController *controller, Settings *settings);
