#pragma once

#include "model/match/snapshot.h"
#include "views/input/keymap.h"

#include <QAction>

namespace Ui {
class MainWindow;
}

/// The menus' actions. A key, a button and a menu item share each one.
class Actions : public QObject
{
    Q_OBJECT

public:
    /// Takes them from the window's form, and sets the shortcuts that a form cannot express.
    Actions(const Ui::MainWindow &form, QObject *parent);

    QAction *of(Command command) const { return m_commands.value(command); }
    void setKeyMap(const KeyMap &keyMap) const;

    /// Enables what applies to the game on screen; `game` is null when there is none.
    void enableFor(const Snapshot *game) const;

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

    /// What triggering the command's action does, even while that is disabled: the controller then
    /// says why not.
    void request(Command command);

signals:
    void moveRequested(Lane lane);
    void retryRequested();
    void quitRequested();

private:
    QMap<Command, QAction *> m_commands;
};
