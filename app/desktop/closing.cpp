#include "app/desktop/closing.h"

#include "app/common/settings.h"
#include "app/gamecontroller.h"
#include "app/storethread.h"
#include "views/dialogs/recordsfiledialog.h"
#include "views/dialogs/unsavedbox.h"
#include "views/mainwindow.h"

#include <QGuiApplication>

namespace {

/// Unless the player plays on first.
void closeOnceSaved(MainWindow *window, StoreThread *store, GameController *controller)
{
    auto *waiting = new QObject(window);
    QObject::connect(store, &StoreThread::problemChanged, waiting,
                     [window](const std::optional<StoreProblem> &problem) {
                         if (!problem || problem->kind == StoreProblem::Kind::SetAside)
                             window->close();
                     });
    QObject::connect(controller, &GameController::matchChanged, waiting, &QObject::deleteLater);
    QObject::connect(controller, &GameController::matchLeft, waiting, &QObject::deleteLater);
}

void exportUnsavedAndClose(MainWindow *window, StoreThread *store)
{
    auto *dialog = new RecordsFileDialog(Work::Export, window);
    QObject::connect(dialog, &RecordsFileDialog::chosen, store, [=](const QString &file) {
        const auto job = [file](Archive &archive, const Transfer::Progress &progress) {
            return Transfer::exportGames({.store = archive.file().path(),
                                          .file = file,
                                          .ifExists = Transfer::IfExists::Replace,
                                          .unsaved = archive.unsaved(),
                                          .unsavedOnly = true},
                                         progress);
        };
        store->run(Work::Export, job, [window](const MergeReport &) { window->closeAnyway(); });
    });
    dialog->open();
}

bool mayClose(MainWindow *window, StoreThread *store, GameController *controller)
{
    const qsizetype unsaved = store->finishSaving();
    if (unsaved == 0) {
        delete window->findChild<UnsavedBox *>();
    } else if (!window->findChild<UnsavedBox *>()) {
        auto *box = new UnsavedBox(unsaved, window);
        QObject::connect(box, &UnsavedBox::exportChosen, window,
                         [=] { exportUnsavedAndClose(window, store); });
        QObject::connect(box, &UnsavedBox::discardChosen, window, &MainWindow::closeAnyway,
                         Qt::QueuedConnection);
        closeOnceSaved(window, store, controller);
        box->open();
    }
    return unsaved == 0;
}

} // namespace

void wireClosing(MainWindow *window, StoreThread *store, GameController *controller,
                 Settings *settings)
{
    window->setCloseGuard([=] { return mayClose(window, store, controller); });
    QObject::connect(window, &MainWindow::closing, settings, &Settings::setGeometry);
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, window,
                     [=] { saveWithoutAsking(*window, *store, *settings); });
}

void saveWithoutAsking(const MainWindow &window, StoreThread &store, Settings &settings)
{
    settings.setGeometry(window.saveGeometry());
    if (store.finishSaving() > 0)
        store.waitFor(&Archive::spill);
    settings.finishWriting();
}
