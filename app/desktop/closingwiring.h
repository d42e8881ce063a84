#pragma once

class ClosingController;
class GameController;
class MainWindow;

/// Connects closing and logging off, and the question about games that could not be saved.
void wireClosing(MainWindow *window, ClosingController *closing, GameController *controller);
