#pragma once

class Appearance;
class MainWindow;
class Settings;

/// Connects the View and Help menus and the keys to the settings, and sizes the window.
void wirePreferences(MainWindow *window, Settings *settings, Appearance *appearance);
