#include "app/desktop/dialogs.h"

#include "app/desktop/desktopgame.h"
#include "app/desktop/wiring.h"
#include "views/dialogs/aboutbox.h"
#include "views/dialogs/codedialog.h"
#include "views/dialogs/helpdialog.h"
#include "views/dialogs/partydialog.h"

namespace {

void openOnce(QDialog *dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

/// Opens a dialog that stays until its request starts a game.
void openUntilAGameStarts(DesktopGame &game, QDialog *dialog)
{
    QObject::connect(&game.controller, &GameController::matchChanged, dialog, &QDialog::accept);
    openOnce(dialog);
}

} // namespace

void askForCode(DesktopGame &game)
{
    auto *dialog = new CodeDialog(&game.window);
    QObject::connect(dialog, &CodeDialog::entered, &game.archiveController,
                     &ArchiveController::openCode);
    openUntilAGameStarts(game, dialog);
}

void askForParty(DesktopGame &game)
{
    auto *dialog = new PartyDialog(game.settings.players(), game.settings.length(), &game.window);
    onRequest(dialog, &PartyDialog::entered, [&game](int length, const Party &party) {
        return game.controller.startRelay(length, party);
    });
    openUntilAGameStarts(game, dialog);
}

void showHelp(DesktopGame &game)
{
    auto *dialog = game.window.findChild<HelpDialog *>();
    if (!dialog)
        dialog = new HelpDialog(&game.window);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

void showAbout(DesktopGame &game)
{
    openOnce(new AboutBox(&game.window));
}
