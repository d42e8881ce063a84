#include "app/desktop/wiring.h"

#include "app/desktop/desktopgame.h"
#include "views/dialogs/dialogs.h"
#include "views/viewmenu.h"

namespace {

void wirePlay(MainWindow *window, GameController *game)
{
    const Dialogs *dialogs = &window->dialogs();
    QObject::connect(window, &MainWindow::startRequested, game, &GameController::start);
    QObject::connect(window, &MainWindow::moveRequested, game, &GameController::move);
    QObject::connect(window, &MainWindow::retryRequested, game, &GameController::retry);
    QObject::connect(window, &MainWindow::quitRequested, game, &GameController::quit);
    QObject::connect(window, &MainWindow::otherLetterPressed, game, &GameController::refuseLetter);
    QObject::connect(window, &MainWindow::newGameRequested, game, &GameController::leave);
    QObject::connect(window, &MainWindow::longerRequested, game, &GameController::startLonger);
    QObject::connect(dialogs, &Dialogs::codeEntered, game, &GameController::startFromCode);
    QObject::connect(dialogs, &Dialogs::partyEntered, game, &GameController::startParty);

    QObject::connect(game, &GameController::matchChanged, window, &MainWindow::showMatch);
    QObject::connect(game, &GameController::matchLeft, window, &MainWindow::showStart);
    QObject::connect(game, &GameController::refused, window, &MainWindow::showError);
    QObject::connect(game, &GameController::lengthChosen, window, &MainWindow::setLength);
    QObject::connect(game, &GameController::partyChosen, dialogs, &Dialogs::setPlayers);
}

void wireSaving(MainWindow *window, GameController *game, Archive *archive)
{
    QObject::connect(game, &GameController::matchChanged, archive, &Archive::save);
    QObject::connect(game, &GameController::matchLeft, archive, &Archive::leave);
    QObject::connect(window, &MainWindow::closing, archive, &Archive::flush);
    QObject::connect(archive, &Archive::problemChanged, window, &MainWindow::showStoreProblem);
}

void wireSavedGames(MainWindow *window, GameController *game, ArchiveController *saved)
{
    QObject::connect(window, &MainWindow::dailyRequested, saved, &ArchiveController::openDaily);
    QObject::connect(window, &MainWindow::resumeRequested, saved, &ArchiveController::resume);
    QObject::connect(window, &MainWindow::recordsRequested, saved, &ArchiveController::openRecords);
    QObject::connect(window, &MainWindow::eraseRequested, saved, &ArchiveController::eraseRecords);

    QObject::connect(saved, &ArchiveController::matchReady, game, &GameController::open);
    QObject::connect(saved, &ArchiveController::recordsReady, window, &MainWindow::showRecords);
    QObject::connect(saved, &ArchiveController::refused, window, &MainWindow::showError);
}

void wireAppearance(ViewMenu *menu, Appearance *appearance)
{
    QObject::connect(menu, &ViewMenu::languageChosen, appearance, &Appearance::setLanguage);
    QObject::connect(menu, &ViewMenu::themeChosen, appearance, &Appearance::setTheme);
}

void wireSettings(MainWindow *window, GameController *game, Settings *settings)
{
    const ViewMenu *menu = &window->viewMenu();
    QObject::connect(menu, &ViewMenu::languageChosen, settings, &Settings::setLanguage);
    QObject::connect(menu, &ViewMenu::themeChosen, settings, &Settings::setTheme);
    QObject::connect(menu, &ViewMenu::animationsChosen, settings, &Settings::setAnimated);
    QObject::connect(window, &MainWindow::closing, settings, &Settings::setGeometry);
    QObject::connect(game, &GameController::lengthChosen, settings, &Settings::setLength);
    QObject::connect(game, &GameController::partyChosen, settings, &Settings::setPlayers);
}

} // namespace

void wire(DesktopGame &game)
{
    wirePlay(&game.window, &game.controller);
    wireSaving(&game.window, &game.controller, &game.archive);
    wireSavedGames(&game.window, &game.controller, &game.archiveController);
    wireAppearance(&game.window.viewMenu(), &game.appearance);
    wireSettings(&game.window, &game.controller, &game.settings);
}
