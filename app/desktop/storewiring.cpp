#include "app/desktop/wiring.h"

#include "app/archivecontroller.h"
#include "app/closingcontroller.h"
#include "views/dialogs/recordsfiledialog.h"
#include "views/dialogs/unsavedbox.h"
#include "views/mainwindow.h"
#include "views/messages/messages.h"
#include "views/start/startpage.h"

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

void wireSaving(MainWindow *window, StoreThread *store, ArchiveController *saved)
{
    QObject::connect(window->actions().daily, &QAction::triggered, saved,
                     &ArchiveController::openDaily);
    window->pages().whenBuilt<StartPage>([=](StartPage *page) {
        QObject::connect(saved, &ArchiveController::unfinishedChanged, page,
                         &StartPage::setUnfinished);
        QObject::connect(page, &StartPage::resumeRequested, saved, &ArchiveController::resume);
    });
    QObject::connect(saved, &ArchiveController::refused, window, &MainWindow::showError);
    QObject::connect(store, &StoreThread::refused, window, &MainWindow::showError);
    QObject::connect(store, &StoreThread::problemChanged, window,
                     [=](const std::optional<StoreProblem> &problem) {
                         window->messages().showProblem(
                             problem ? std::bind_front(&StoreProblem::text, *problem) : Wording());
                     });
    QObject::connect(store, &StoreThread::workStarted, window,
                     [=](Work work, const QFuture<void> &future) {
                         window->messages().showWork(std::bind_front(captionOf, work), future);
                     });
    QObject::connect(store, &StoreThread::upgradingChanged, &window->messages(),
                     &Messages::setUpgrading);
    QObject::connect(store, &StoreThread::waitingChanged, window, &MainWindow::setWaiting);
    window->setWaiting(store->isWaiting());
}

void wireClosing(MainWindow *window, ClosingController *closing)
{
    window->setCloseGuard([closing] { return closing->mayClose(); });
    QObject::connect(closing, &ClosingController::unsavedFound, window,
                     [=](qsizetype games) { openUnsavedBox(games, window, closing); });
    QObject::connect(closing, &ClosingController::finished, window, &MainWindow::closeAnyway);
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, closing,
                     [=] { closing->saveWithoutAsking(window->saveGeometry()); });
}
