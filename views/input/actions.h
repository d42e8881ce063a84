#pragma once

#include "model/match/snapshot.h"
#include "views/input/keymap.h"

#include <QAction>

namespace Ui {
class MainWindow;
}

/// The menus' actions. A key, a button and a menu item share each one.
class Actions
{
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    /// Takes them from the window's form, and sets the shortcuts that a form cannot express.
    explicit Actions(const Ui::MainWindow &form);

    QAction *of(Command command) const;
    const KeyMap &keyMap() const { return m_keyMap; }
    void setKeyMap(const KeyMap &keyMap);

    /// Enables what applies to the game on screen; `game` is null when there is none.
    void enableFor(const Snapshot *game) const;

    QAction *const up;
    QAction *const down;
    QAction *const retry;
    QAction *const quit;
    QAction *const newGame;
    QAction *const daily;
    QAction *const code;
    QAction *const party;
    QAction *const paste;
    QAction *const friends;
    QAction *const lastWeek;
    QAction *const name;
    QAction *const records;
    QAction *const calendar;
    QAction *const again;
    QAction *const longer;
    QAction *const review;
    QAction *const copy;
    QAction *const copyCode;
    QAction *const sound;
    QAction *const keys;
    QAction *const help;

private:
    KeyMap m_keyMap;
};
