#include "app/desktop/playwiring.h"

#include "app/desktop/desktopgame.h"
#include "views/game/gamepage.h"
#include "views/input/pageguard.h"
#include "views/party/partydialog.h"
#include "views/start/startpage.h"

namespace {

StartPage *buildStartPage(DesktopGame &game)
{
    auto *page = new StartPage(game.window.actions());
    QObject::connect(page, &StartPage::startRequested, &game.controller,
                     &GameController::startSolo);

    QObject::connect(page, &StartPage::lengthTyped, &game.party, &PartyController::noteLength);
    QObject::connect(&game.records, &RecordsController::overviewChanged, page,
                     &StartPage::setOverview);
    QObject::connect(&game.friends, &FriendsController::lastWeekRead, page,
                     &StartPage::setLastWeek);
    page->setOverview(game.records.overview());
    return page;
}

GamePage *buildGamePage(DesktopGame &game)
{
    auto *page = new GamePage(game.controller.model(), game.window.actions());

    QObject::connect(&game.presenter, &GamePresenter::amended, page, &GamePage::amend);
    QObject::connect(&game.window.guard(), &PageGuard::inputComing, page, &GamePage::endSuspense);
    QObject::connect(page, &GamePage::cued, &game.sounds, &Sounds::play);
    QObject::connect(&game.sharing, &SharingController::copied, page, &GamePage::showCopied);
    QObject::connect(&game.sharing, &SharingController::nameOffered, page, &GamePage::offerName);
    QObject::connect(page, &GamePage::nameEntered, &game.sharing,
                     &SharingController::copyUnderName);
    QObject::connect(&game.settings, &Settings::animatedChanged, page, &GamePage::setAnimated);
    page->setAnimated(game.settings.isAnimated());
    return page;
}

} // namespace

void wireStartPage(DesktopGame &game)
{
    QObject::connect(&game.controller, &GameController::matchLeft, &game.window, [&game] {
        StartPage &page = game.window.pages().pageFrom([&] { return buildStartPage(game); });
        page.setLength(game.settings.length());
        game.window.pages().showAtBottom(page);
    });
    QObject::connect(&game.controller, &GameController::lengthChosen, &game.settings,
                     &Settings::setLength);
}

void wireGamePage(DesktopGame &game)
{
    GamePresenter *presenter = &game.presenter;
    QObject::connect(&game.controller, &GameController::snapshotChanged, presenter,
                     &GamePresenter::setGame);
    QObject::connect(&game.controller, &GameController::matchLeft, presenter,
                     &GamePresenter::forgetGame);
    QObject::connect(&game.records, &RecordsController::overviewChanged, presenter,
                     &GamePresenter::setOverview);
    QObject::connect(&game.friends, &FriendsController::contestChanged, presenter,
                     &GamePresenter::setContest);
    QObject::connect(presenter, &GamePresenter::stakeChanged, &game.controller,
                     &GameController::setStreakAtStake);
    QObject::connect(&game.controller, &GameController::quitQuestioned, &game.window,
                     &MainWindow::askToQuitAgain);
    QObject::connect(
        presenter, &GamePresenter::presented, &game.window, [&game](const GameSummary &summary) {
            GamePage &page = game.window.pages().pageFrom([&] { return buildGamePage(game); });
            page.present(summary);
            game.window.pages().showAtBottom(page);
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
