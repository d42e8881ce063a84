#include "app/desktop/playwiring.h"

#include "app/common/settings.h"
#include "app/desktop/sounds.h"
#include "app/friendscontroller.h"
#include "app/gamecontroller.h"
#include "app/gamepresenter.h"
#include "app/partycontroller.h"
#include "app/recordscontroller.h"
#include "app/sharingcontroller.h"
#include "views/game/gamepage.h"
#include "views/input/pageguard.h"
#include "views/mainwindow.h"
#include "views/party/partydialog.h"
#include "views/start/startpage.h"

namespace {

StartPage *buildStartPage(MainWindow *window, GameController *controller,
                          RecordsController *records, FriendsController *friends,
                          PartyController *party)
{
    auto *page = new StartPage(window->actions());
    QObject::connect(page, &StartPage::startRequested, controller, &GameController::startSolo);

    QObject::connect(page, &StartPage::lengthTyped, party, &PartyController::noteLength);
    QObject::connect(records, &RecordsController::achievementsChanged, page,
                     &StartPage::setAchievements);
    QObject::connect(friends, &FriendsController::lastWeekRead, page, &StartPage::setLastWeek);
    page->setAchievements(records->achievements());
    return page;
}

GamePage *buildGamePage(MainWindow *window, GameController *controller, GamePresenter *presenter,
                        SharingController *sharing, Settings *settings, Sounds *sounds)
{
    auto *page = new GamePage(controller->model(), window->actions());

    QObject::connect(presenter, &GamePresenter::amended, page, &GamePage::amend);
    QObject::connect(&window->guard(), &PageGuard::inputComing, page, &GamePage::endSuspense);
    QObject::connect(page, &GamePage::cued, sounds, &Sounds::play);
    QObject::connect(sharing, &SharingController::copied, page, &GamePage::showCopied);
    QObject::connect(sharing, &SharingController::nameOffered, page, &GamePage::offerName);
    QObject::connect(page, &GamePage::nameEntered, sharing, &SharingController::copyUnderName);
    QObject::connect(settings, &Settings::animatedChanged, page, &GamePage::setAnimated);
    page->setAnimated(settings->isAnimated());
    return page;
}

} // namespace

void wireStartPage(MainWindow *window, GameController *controller, RecordsController *records,
                   FriendsController *friends, PartyController *party, Settings *settings)
{
    QObject::connect(controller, &GameController::matchLeft, window, [=] {
        StartPage &page = window->pages().pageFrom(
            [&] { return buildStartPage(window, controller, records, friends, party); });
        page.setLength(settings->length());
        window->pages().showAtBottom(page);
    });
    QObject::connect(controller, &GameController::lengthChosen, settings, &Settings::setLength);
}

void wirePresenter(GamePresenter *presenter, GameController *controller, RecordsController *records,
                   FriendsController *friends)
{
    QObject::connect(controller, &GameController::snapshotChanged, presenter,
                     &GamePresenter::setGame);
    QObject::connect(controller, &GameController::matchLeft, presenter, &GamePresenter::forgetGame);
    QObject::connect(records, &RecordsController::achievementsChanged, presenter,
                     &GamePresenter::setAchievements);
    QObject::connect(friends, &FriendsController::contestChanged, presenter,
                     &GamePresenter::setContest);
    QObject::connect(presenter, &GamePresenter::stakeChanged, controller,
                     &GameController::setStreakAtStake);
}

void wireGamePage(MainWindow *window, GameController *controller, GamePresenter *presenter,
                  SharingController *sharing, Settings *settings, Sounds *sounds)
{
    QObject::connect(controller, &GameController::quitQuestioned, window,
                     &MainWindow::askToQuitAgain);
    QObject::connect(presenter, &GamePresenter::presented, window, [=](const GameSummary &summary) {
        GamePage &page = window->pages().pageFrom([&] {
            return buildGamePage(window, controller, presenter, sharing, settings, sounds);
        });
        page.present(summary);
        window->pages().showAtBottom(page);
    });
}

void wirePartyDialog(MainWindow *window, PartyController *party, GameController *controller)
{
    QObject::connect(window->actions().party, &QAction::triggered, party,
                     &PartyController::prepare);
    QObject::connect(
        party, &PartyController::prepared, window,
        [=](const QStringList &names, int length, bool hasWins) {
            auto *dialog = new PartyDialog(names, length, hasWins, window);
            QObject::connect(dialog, &PartyDialog::entered, party, &PartyController::start);
            QObject::connect(controller, &GameController::partyChosen, dialog, &QDialog::accept);
            openOnce(dialog);
        });
}
