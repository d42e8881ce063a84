#pragma once

class GameController;
class MainWindow;
class Settings;
class StoreThread;

/// Has closing and logging off wait for the saves, and closing ask about games that are left.
void wireClosing(MainWindow *window, StoreThread *store, GameController *controller,
                 Settings *settings);

/// For when the program is being ended from outside, and the player cannot be asked.
void saveWithoutAsking(const MainWindow &window, StoreThread &store, Settings &settings);
