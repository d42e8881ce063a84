#include "app/desktop/wiring.h"

#include "app/archivecontroller.h"
#include "app/common/settings.h"
#include "app/friendscontroller.h"
#include "app/partycontroller.h"
#include "app/recordscontroller.h"
#include "views/dialogs/codedialog.h"
#include "views/friends/friendspage.h"
#include "views/friends/namedialog.h"
#include "views/friends/ownerbox.h"
#include "views/friends/playerdialog.h"
#include "views/friends/removalbox.h"
#include "views/game/gamepage.h"
#include "views/mainwindow.h"
#include "views/messages/messages.h"
#include "views/party/partydialog.h"
#include "views/start/startpage.h"

#include <QTimer>

namespace {

void wirePasting(MainWindow *window, FriendsController *friends, ArchiveController *saved)
{
    QObject::connect(window, &MainWindow::pasted, friends, &FriendsController::paste);
    QObject::connect(friends, &FriendsController::refused, window, &MainWindow::showError);
    QObject::connect(&window->pages(), &PageStack::coveredChanged, friends,
                     &FriendsController::setGameCovered);
    QObject::connect(window->actions().code, &QAction::triggered, window, [=] {
        auto *dialog = new CodeDialog(window);
        QObject::connect(dialog, &CodeDialog::entered, friends, &FriendsController::enter);
        QObject::connect(saved, &ArchiveController::granted, dialog, &QDialog::accept);
        QObject::connect(friends, &FriendsController::chatRead, dialog, &QDialog::accept);
        openOnce(dialog);
    });
    QObject::connect(friends, &FriendsController::codePasted, saved, &ArchiveController::openCode);
    QObject::connect(friends, &FriendsController::resultsPasted, saved,
                     &ArchiveController::openContest);
    QObject::connect(friends, &FriendsController::chatRead, &window->messages(),
                     &Messages::showReport);
}

void wireCopying(MainWindow *window, FriendsController *friends)
{
    const Actions &actions = window->actions();
    QObject::connect(actions.copy, &QAction::triggered, friends, &FriendsController::copyResult);
    QObject::connect(actions.copyCode, &QAction::triggered, friends, &FriendsController::copyCode);
    QObject::connect(friends, &FriendsController::copied, window, &MainWindow::copy);
}

void wireName(MainWindow *window, FriendsController *friends, RecordsController *records,
              Settings *settings)
{
    QObject::connect(window->actions().name, &QAction::triggered, friends,
                     &FriendsController::editName);
    QObject::connect(records, &RecordsController::imported, friends,
                     &FriendsController::offerNameOfOwnResults);
    QObject::connect(friends, &FriendsController::nameWanted, window, [=](const QString &name) {
        auto *dialog = new NameDialog(name, window);
        QObject::connect(dialog, &NameDialog::entered, settings, &Settings::setName);
        openOnce(dialog);
    });
    QObject::connect(
        friends, &FriendsController::earlierNameFound, window, [=](const QString &name) {
            auto *dialog = new NameDialog(name, window);
            dialog->explainEarlierName();
            QObject::connect(dialog, &NameDialog::entered, settings, &Settings::setName);
            openOnce(dialog);
        });
}

void askWhoPlays(MainWindow *window, Settings *settings)
{
    if (!settings->isPlayerInDoubt())
        return;
    auto *dialog = new PlayerDialog(settings->identity(), window);
    QObject::connect(dialog, &PlayerDialog::answered, settings, &Settings::settlePlayer);
    QObject::connect(settings, &Settings::playerSettled, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::rejected, window, &MainWindow::close, Qt::QueuedConnection);
    openOnce(dialog);
}

void attachFriends(GamePage *page, FriendsController *friends)
{
    QObject::connect(friends, &FriendsController::rankingChanged, page, &GamePage::setRanking);
    page->setRanking(friends->ranking());
    QObject::connect(friends, &FriendsController::resultCopied, page, &GamePage::showCopied);
    QObject::connect(friends, &FriendsController::nameOffered, page, &GamePage::offerName);
    QObject::connect(page, &GamePage::nameEntered, friends, &FriendsController::copyUnderName);
}

FriendsPage *buildFriendsPage(MainWindow *window, FriendsController *friends,
                              ArchiveController *saved)
{
    auto *page = new FriendsPage(window->actions());
    QObject::connect(page, &FriendsPage::weekRequested, friends, &FriendsController::openWeek);
    QObject::connect(page, &FriendsPage::removalRequested, friends,
                     &FriendsController::planRemoval);
    QObject::connect(
        friends, &FriendsController::removalPlanned, page, [=](const Removal &removal) {
            auto *box = new RemovalBox(removal, window);
            QObject::connect(box, &RemovalBox::confirmed, friends, &FriendsController::remove);
            openOnce(box);
        });
    QObject::connect(page, &FriendsPage::copyRequested, friends, &FriendsController::copyRanking);
    QObject::connect(page, &FriendsPage::left, friends, &FriendsController::close);
    QObject::connect(page, &FriendsPage::dayRequested, saved, &ArchiveController::openDay);
    return page;
}

} // namespace

void wireFriends(MainWindow *window, FriendsController *friends, ArchiveController *saved,
                 RecordsController *records, Settings *settings)
{
    wirePasting(window, friends, saved);
    wireCopying(window, friends);
    wireName(window, friends, records, settings);
    QTimer::singleShot(0, window, [=] { askWhoPlays(window, settings); }); // Over the first page.
    QObject::connect(saved, &ArchiveController::ownerQuestioned, window,
                     [=](const Match &fresh, const FriendResult &result) {
                         auto *box = new OwnerBox(result, window);
                         QObject::connect(box, &OwnerBox::answered, saved,
                                          [=](bool isMine) { saved->answerOwner(fresh, isMine); });
                         openOnce(box);
                     });
    window->pages().whenBuilt<GamePage>([=](GamePage *page) { attachFriends(page, friends); });
    window->pages().whenBuilt<StartPage>([=](StartPage *page) {
        QObject::connect(friends, &FriendsController::lastWeekRead, page, &StartPage::setLastWeek);
    });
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

void wireParty(MainWindow *window, PartyController *party, RecordsController *records)
{
    QObject::connect(records, &RecordsController::erased, party, &PartyController::forgetPlayers);
    window->pages().whenBuilt<StartPage>([=](StartPage *page) {
        QObject::connect(page, &StartPage::lengthTyped, party, &PartyController::noteLength);
    });
    QObject::connect(party, &PartyController::refused, window, &MainWindow::showError);
    QObject::connect(window->actions().party, &QAction::triggered, party,
                     &PartyController::prepare);
    QObject::connect(
        party, &PartyController::prepared, window,
        [=](const PartySetup &setup, const std::optional<Roster> &roster) {
            auto *dialog = new PartyDialog(setup, roster, window);
            QObject::connect(dialog, &PartyDialog::rosterUsed, party, &PartyController::keepRoster);
            QObject::connect(dialog, &PartyDialog::entered, party, &PartyController::start);
            QObject::connect(party, &PartyController::started, dialog, &QDialog::accept);
            openOnce(dialog);
        });
}
