#include "views/input/actions.h"

#include "ui_mainwindow.h"

Actions::Actions(const Ui::MainWindow &form)
    : up(form.upAction)
    , down(form.downAction)
    , retry(form.retryAction)
    , quit(form.quitAction)
    , newGame(form.newGameAction)
    , daily(form.dailyAction)
    , code(form.codeAction)
    , party(form.partyAction)
    , paste(form.pasteAction)
    , friends(form.friendsAction)
    , lastWeek(form.lastWeekAction)
    , name(form.nameAction)
    , records(form.recordsAction)
    , calendar(form.calendarAction)
    , again(form.againAction)
    , longer(form.longerAction)
    , review(form.reviewAction)
    , copy(form.copyAction)
    , copyCode(form.copyCodeAction)
    , sound(form.soundAction)
    , keys(form.keysAction)
    , help(form.helpAction)
{
    setKeyMap(KeyMap());
    newGame->setShortcuts(QKeySequence::New);
    paste->setShortcuts(QKeySequence::Paste);
    enableFor(nullptr);
}

QAction *Actions::of(Command command) const
{
    switch (command) {
    case Command::Up:
        return up;
    case Command::Down:
        return down;
    case Command::Retry:
        return retry;
    case Command::Quit:
        return quit;
    }
    Q_UNREACHABLE();
}

void Actions::setKeyMap(const KeyMap &keyMap)
{
    m_keyMap = keyMap;
    for (const Command command : allCommands)
        of(command)->setShortcuts(keyMap.shortcutsOf(command));
}

void Actions::enableFor(const Snapshot *game) const
{
    for (const Command command : allCommands)
        of(command)->setEnabled(game && game->allowed.contains(command));
    const bool over = game && game->isOver();
    longer->setEnabled(game && game->canGoLonger());
    again->setEnabled(over && !game->seats.isEmpty());
    review->setEnabled(over);
    copy->setEnabled(over);
    copyCode->setEnabled(game && !game->code.isEmpty());
    copyCode->setText(copyCode->isEnabled() ? tr("Copy c&ode %1").arg(game->code)
                                            : tr("Copy c&ode"));
}
