#include "app/desktop/closingwiring.h"

#include "app/closingcontroller.h"
#include "app/gamecontroller.h"
#include "views/dialogs/recordsfiledialog.h"
#include "views/dialogs/unsavedbox.h"
#include "views/mainwindow.h"

#include <QGuiApplication>

namespace {

void openUnsavedBox(qsizetype games, MainWindow *window, ClosingController *closing)
{
    auto *box = new UnsavedBox(games, window);
    QObject::connect(box, &UnsavedBox::exportChosen, window, [=] {
        auto *dialog = new RecordsFileDialog(QFileDialog::AcceptSave, window);
        QObject::connect(dialog, &RecordsFileDialog::chosen, closing,
                         &ClosingController::exportUnsaved);
        dialog->open();
    });
    QObject::connect(box, &UnsavedBox::discardChosen, window, &MainWindow::closeAnyway,
                     Qt::QueuedConnection);
    QObject::connect(closing, &ClosingController::unsavedFound, box, &QDialog::reject);
    QObject::connect(window, &MainWindow::closing, box, &QDialog::reject);
    box->open();
}

} // namespace

void wireClosing(MainWindow *window, ClosingController *closing, GameController *controller)
{
    window->setCloseGuard([closing] { return closing->mayClose(); });
    QObject::connect(closing, &ClosingController::unsavedFound, window,
                     [=](qsizetype games) { openUnsavedBox(games, window, closing); });
    QObject::connect(closing, &ClosingController::finished, window, &MainWindow::closeAnyway);
    QObject::connect(controller, &GameController::matchChanged, closing,
                     &ClosingController::stopWaiting);
    QObject::connect(controller, &GameController::matchLeft, closing,
                     &ClosingController::stopWaiting);
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, closing,
                     [=] { closing->saveWithoutAsking(window->saveGeometry()); });
}
