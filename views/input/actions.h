#pragma once

#include "model/game.h"

#include <QAction>

namespace Ui {
class MainWindow;
}

/// The actions that pages put buttons on. A key, a button and a menu item share each one.
struct Actions
{
    /// Takes them from the window's form, and sets the shortcuts that a form cannot express.
    static Actions fromForm(const Ui::MainWindow &form);

    QAction *of(Command command) const;

    /// Enables what applies to the game on screen; `game` is null when there is none.
    void enableFor(const Game *game) const;

    QAction *up;
    QAction *down;
    QAction *retry;
    QAction *quit;
    QAction *newGame;
    QAction *daily;
    QAction *code;
    QAction *party;
    QAction *records;
    QAction *longer;
    QAction *review;
    QAction *copy;
    QAction *animations;
};
