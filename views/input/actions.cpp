#include "views/input/actions.h"

#include "ui_mainwindow.h"

namespace {

void setPlayKeys(QAction *action, Qt::Key letter, std::optional<Qt::Key> arrow = {})
{
    QList<QKeySequence> keys = {letter, Qt::SHIFT | letter};
    if (arrow)
        keys.append(*arrow);
    action->setShortcuts(keys);
}

} // namespace

Actions Actions::fromForm(const Ui::MainWindow &form)
{
    setPlayKeys(form.upAction, Qt::Key_U, Qt::Key_Up);
    setPlayKeys(form.downAction, Qt::Key_D, Qt::Key_Down);
    setPlayKeys(form.retryAction, Qt::Key_R);
    setPlayKeys(form.quitAction, Qt::Key_Q);
    form.newGameAction->setShortcuts(QKeySequence::New);
    form.exitAction->setShortcuts(QKeySequence::Quit);
    return {.up = form.upAction,
            .down = form.downAction,
            .retry = form.retryAction,
            .quit = form.quitAction,
            .newGame = form.newGameAction,
            .daily = form.dailyAction,
            .code = form.codeAction,
            .party = form.partyAction,
            .records = form.recordsAction,
            .longer = form.longerAction,
            .review = form.reviewAction,
            .copy = form.copyAction,
            .animations = form.animationsAction};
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

void Actions::enableFor(const Game *game) const
{
    for (const Command command : allCommands)
        of(command)->setEnabled(game && game->allows(command));
    const bool over = game && game->isOver();
    longer->setEnabled(over && Bridge::isValidLength(game->bridge().length() + 1));
    review->setEnabled(over);
    copy->setEnabled(over);
}
