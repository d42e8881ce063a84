#include "app/desktop/saving.h"

#include "app/desktop/desktopgame.h"
#include "views/dialogs/recordsfiledialog.h"
#include "views/dialogs/unsavedbox.h"
#include "views/footer.h"

#include <QGuiApplication>

namespace {

/// Unless the player plays on first.
void closeOnceSaved(DesktopGame &game)
{
    auto *waiting = new QObject(&game.window);
    const auto closeIfSaved = [&game] {
        if (game.archive.unsaved().isEmpty())
            game.window.close();
    };
    QObject::connect(&game.archive, &Archive::problemChanged, waiting, closeIfSaved,
                     Qt::QueuedConnection);
    QObject::connect(&game.controller, &GameController::matchChanged, waiting,
                     &QObject::deleteLater);
    QObject::connect(&game.controller, &GameController::matchLeft, waiting, &QObject::deleteLater);
}

void exportUnsavedAndClose(DesktopGame &game)
{
    const auto closeIfDone = [&game](const Transfer::Result &result) {
        if (const auto *error = std::get_if<Error>(&result))
            game.window.showError(*error);
        else
            game.window.closeAnyway();
    };
    auto *dialog = new RecordsFileDialog(Work::Export, &game.window);
    QObject::connect(dialog, &QFileDialog::fileSelected, &game.transfers,
                     [&game, closeIfDone](const QString &file) {
                         game.transfers.exportUnsavedTo(file, closeIfDone);
                     });
    dialog->open();
}

bool mayClose(DesktopGame &game)
{
    game.transfers.stop();
    if (game.archive.flushPatiently()) {
        delete game.window.findChild<UnsavedBox *>();
        return true;
    }
    if (game.window.findChild<UnsavedBox *>())
        return false;
    auto *box = new UnsavedBox(game.archive.unsaved().size(), &game.window);
    QObject::connect(box, &UnsavedBox::exportChosen, &game.window,
                     [&game] { exportUnsavedAndClose(game); });
    QObject::connect(box, &UnsavedBox::discardChosen, &game.window, &MainWindow::closeAnyway,
                     Qt::QueuedConnection);
    closeOnceSaved(game);
    box->open();
    return false;
}

} // namespace

void wireSaving(DesktopGame &game)
{
    Footer *footer = &game.window.footer();
    QObject::connect(&game.controller, &GameController::matchChanged, &game.archive,
                     &Archive::save);
    QObject::connect(&game.controller, &GameController::matchLeft, &game.archive, &Archive::leave);
    QObject::connect(&game.archive, &Archive::replayFound, &game.controller,
                     &GameController::markAsReplay);
    QObject::connect(&game.archive, &Archive::problemChanged, footer, &Footer::showProblem);

    QObject::connect(&game.transfers, &TransferController::started, footer, &Footer::beginWork);
    QObject::connect(&game.transfers, &TransferController::progressed, footer,
                     &Footer::showProgress);
    QObject::connect(&game.transfers, &TransferController::finished, footer, &Footer::endWork);
    QObject::connect(footer, &Footer::cancelRequested, &game.transfers,
                     &TransferController::cancel);

    game.window.setCloseGuard([&game] { return mayClose(game); });
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, &game.window,
                     [&game] { saveWithoutAsking(game); });
}

void saveWithoutAsking(DesktopGame &game)
{
    game.transfers.stop();
    game.settings.setGeometry(game.window.saveGeometry());
    if (!game.archive.flushPatiently())
        game.archive.spill();
}
