#include "app/desktop/dialogs.h"

#include "app/desktop/desktopgame.h"
#include "app/desktop/wiring.h"
#include "views/dialogs/aboutbox.h"
#include "views/dialogs/codedialog.h"
#include "views/dialogs/erasebox.h"
#include "views/dialogs/helpdialog.h"
#include "views/dialogs/keysdialog.h"
#include "views/dialogs/recordsfiledialog.h"
#include "views/input/keyfilter.h"
#include "views/party/partydialog.h"
#include "views/records/recordspage.h"
#include "views/start/startpage.h"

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

/// Returns whether the work was done.
bool tellResult(RecordsPage &asker, const Transfer::Result &result,
                QString (MergeReport::*text)() const)
{
    const auto *report = std::get_if<MergeReport>(&result);
    if (report)
        asker.showReport([report = *report, text] { return (report.*text)(); });
    else
        asker.showError(std::get<Error>(result));
    return report != nullptr;
}

} // namespace

void askForCode(DesktopGame &game)
{
    auto *dialog = new CodeDialog(&game.window);
    onRequest(dialog, &CodeDialog::entered, [&game](const SharedResult &shared) {
        return game.archiveController.openShared(shared);
    });
    openUntilAGameStarts(game, dialog);
}

void askForParty(DesktopGame &game)
{
    const auto *start = qobject_cast<const StartPage *>(game.window.pages().top());
    const std::optional<int> typed = start ? start->length() : std::nullopt;
    auto *dialog = new PartyDialog(game.settings.players(), typed.value_or(game.settings.length()),
                                   &game.window);
    onRequest(dialog, &PartyDialog::entered, [&game](int length, const Party &party) {
        return game.controller.startRelay(length, party);
    });
    openUntilAGameStarts(game, dialog);
}

void askForKeys(DesktopGame &game)
{
    auto *dialog = new KeysDialog(KeyMap(game.settings.secondKeys()), game.window.keys().keyboard(),
                                  &game.window);
    QObject::connect(dialog, &KeysDialog::chosen, &game.settings, &Settings::setSecondKeys);
    openOnce(dialog);
}

void askToExport(DesktopGame &game, RecordsPage &asker, const std::function<void()> &then)
{
    const auto answer = [&asker, then](const Transfer::Result &result) {
        if (tellResult(asker, result, &MergeReport::exportText) && then && asker.isVisible())
            then();
    };
    auto *dialog = new RecordsFileDialog(Work::Export, &game.window);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, &asker,
        [&game, answer](const QString &file) { game.transfers.exportTo(file, answer); });
    dialog->open();
}

void askToImport(DesktopGame &game, RecordsPage &asker)
{
    const auto answer = [&asker](const Transfer::Result &result) {
        tellResult(asker, result, &MergeReport::importText);
    };
    auto *dialog = new RecordsFileDialog(Work::Import, &game.window);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, &asker,
        [&game, answer](const QString &file) { game.transfers.importFrom(file, answer); });
    dialog->open();
}

void askToErase(DesktopGame &game, RecordsPage &asker)
{
    auto *box = new EraseBox(&game.window);
    onRequest(box, &EraseBox::eraseChosen, &asker, [&game] { return game.records.erase(); });
    QObject::connect(box, &EraseBox::exportChosen, &asker, [&game, &asker] {
        askToExport(game, asker, [&game, &asker] { askToErase(game, asker); });
    });
    box->open();
}

void showHelp(DesktopGame &game)
{
    auto *dialog = game.window.findChild<HelpDialog *>();
    if (!dialog) {
        dialog = new HelpDialog(&game.window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setKeyMap(KeyMap(game.settings.secondKeys()));
        QObject::connect(&game.settings, &Settings::secondKeysChanged, dialog,
                         [dialog](const SecondKeys &keys) { dialog->setKeyMap(KeyMap(keys)); });
    }
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

void showAbout(DesktopGame &game)
{
    openOnce(new AboutBox(&game.window));
}
