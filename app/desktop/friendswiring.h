#pragma once

class ArchiveController;
class FriendsController;
class GameController;
class MainWindow;
class Settings;
class SharingController;

/// Connects pasting, the code dialog and the friends page.
void wireFriends(MainWindow *window, FriendsController *friends, ArchiveController *saved,
                 GameController *controller);

/// Connects copying, and the player's own name.
void wireSharing(MainWindow *window, SharingController *sharing, FriendsController *friends,
                 Settings *settings);
