#pragma once

class Appearance;
class MainWindow;
class QAction;
class Settings;
class Sounds;

/// Connects the View and Help menus and the keys to the settings, and sizes the window.
void wirePreferences(MainWindow *window, Settings *settings, Appearance *appearance);
void wireSound(QAction *action, Settings *settings, Sounds *sounds);
