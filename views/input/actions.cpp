#include "views/input/actions.h"

#include "model/rules/bridge.h"
#include "ui_mainwindow.h"

Actions::Actions(const Ui::MainWindow &form, QObject *parent)
    : QObject(parent)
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
    , m_commands{{Command::Up, form.upAction},
                 {Command::Down, form.downAction},
                 {Command::Retry, form.retryAction},
                 {Command::Quit, form.quitAction}}
{
    for (const Command command : allCommands)
        connect(of(command), &QAction::triggered, this, [this, command] { request(command); });
    form.newGameAction->setShortcuts(QKeySequence::New);
    paste->setShortcuts(QKeySequence::Paste);
    enableFor(nullptr);
}

void Actions::request(Command command)
{
    if (const std::optional<Lane> lane = laneOfMove(command))
        emit moveRequested(*lane);
    else if (command == Command::Retry)
        emit retryRequested();
    else
        emit quitRequested();
}

void Actions::setKeyMap(const KeyMap &keyMap) const
{
    for (const Command command : allCommands)
        of(command)->setShortcuts(keyMap.shortcutsOf(command));
}

void Actions::enableFor(const Snapshot *game) const
{
    for (const Command command : allCommands)
        of(command)->setEnabled(game && game->allowed.contains(command));
    const bool over = game && game->isOver();
    longer->setEnabled(over && game->invitesLonger()
                       && Bridge::isValidLength(game->trail.length + 1));
    again->setEnabled(over && !game->seats.isEmpty());
    review->setEnabled(over);
    copy->setEnabled(over);
    copyCode->setEnabled(game && !game->code.isEmpty());
    copyCode->setText(copyCode->isEnabled() ? tr("Copy c&ode %1").arg(game->code)
                                            : tr("Copy c&ode"));
}

#include "moc_actions.cpp"
