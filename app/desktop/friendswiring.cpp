#include "app/desktop/friendswiring.h"

#include "app/archivecontroller.h"
#include "app/common/settings.h"
#include "app/friendscontroller.h"
#include "app/gamecontroller.h"
#include "app/sharingcontroller.h"
#include "views/dialogs/codedialog.h"
#include "views/friends/friendspage.h"
#include "views/friends/namedialog.h"
#include "views/mainwindow.h"
#include "views/messages/messages.h"

namespace {

void wirePasting(MainWindow *window, FriendsController *friends, ArchiveController *saved)
{
    QObject::connect(window, &MainWindow::pasted, friends, &FriendsController::paste);
    QObject::connect(&window->pages(), &PageStack::coveredChanged, friends,
                     &FriendsController::setGameCovered);
    QObject::connect(window->actions().code, &QAction::triggered, window, [=] {
        auto *dialog = new CodeDialog(window);
        QObject::connect(dialog, &CodeDialog::entered, friends, &FriendsController::enter);
        QObject::connect(saved, &ArchiveController::matchReady, dialog, &QDialog::accept);
        QObject::connect(friends, &FriendsController::chatRead, dialog, &QDialog::accept);
        openOnce(dialog);
    });
    QObject::connect(friends, &FriendsController::codePasted, saved, &ArchiveController::openCode);
    QObject::connect(friends, &FriendsController::resultsPasted, saved,
                     &ArchiveController::openContest);
    QObject::connect(friends, &FriendsController::chatRead, window, [=](const PasteReport &report) {
        window->messages().showReport([report] { return report.text(); });
    });
}

FriendsPage *buildFriendsPage(MainWindow *window, FriendsController *friends,
                              ArchiveController *saved)
{
    auto *page = new FriendsPage(window->actions());
    QObject::connect(page, &FriendsPage::weekRequested, friends, &FriendsController::openWeek);
    QObject::connect(page, &FriendsPage::removalRequested, friends,
                     &FriendsController::removeFriend);
    QObject::connect(page, &FriendsPage::copyRequested, friends, &FriendsController::copyRanking);
    QObject::connect(page, &FriendsPage::left, friends, &FriendsController::close);
    QObject::connect(page, &FriendsPage::dayRequested, saved, &ArchiveController::openDay);
    return page;
}

} // namespace

void wireFriends(MainWindow *window, FriendsController *friends, ArchiveController *saved,
                 GameController *controller)
{
    wirePasting(window, friends, saved);
    QObject::connect(controller, &GameController::matchChanged, friends,
                     &FriendsController::followMatch);
    QObject::connect(controller, &GameController::matchLeft, friends,
                     &FriendsController::forgetMatch);
    QObject::connect(window->actions().friends, &QAction::triggered, friends,
                     &FriendsController::open);
    QObject::connect(window->actions().lastWeek, &QAction::triggered, friends,
                     &FriendsController::openLastWeek);
    const auto page = [=]() -> FriendsPage & {
        return window->pages().pageFrom([=] { return buildFriendsPage(window, friends, saved); });
    };
    QObject::connect(friends, &FriendsController::weekRead, window,
                     [=](const League &league) { page().present(league); });
    QObject::connect(friends, &FriendsController::weekOpened, window,
                     [=] { window->pages().showOnTop(page()); });
}

void wireSharing(MainWindow *window, SharingController *sharing, FriendsController *friends,
                 Settings *settings)
{
    const Actions &actions = window->actions();
    QObject::connect(actions.copy, &QAction::triggered, sharing, &SharingController::copyResult);
    QObject::connect(actions.copyCode, &QAction::triggered, sharing, &SharingController::copyCode);
    QObject::connect(sharing, &SharingController::copied, window, &MainWindow::copyForChat);
    QObject::connect(friends, &FriendsController::copied, window, &MainWindow::copyForChat);

    QObject::connect(actions.name, &QAction::triggered, sharing, &SharingController::editName);
    QObject::connect(sharing, &SharingController::nameWanted, window, [=](const QString &name) {
        auto *dialog = new NameDialog(name, window);
        QObject::connect(dialog, &NameDialog::entered, settings, &Settings::setName);
        openOnce(dialog);
    });
    QObject::connect(settings, &Settings::nameChanged, friends, &FriendsController::setOwnName);
}
