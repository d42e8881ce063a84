#include "app/desktop/wiring.h"

#include "app/desktop/desktopgame.h"
#include "app/desktop/dialogs.h"
#include "app/desktop/pages.h"
#include "app/desktop/saving.h"
#include "views/footer.h"
#include "views/input/keyfilter.h"
#include "views/input/pageguard.h"
#include "views/viewmenu.h"

namespace {

void wirePlay(DesktopGame &game)
{
    MainWindow *window = &game.window;
    GameController *controller = &game.controller;
    const auto play = [controller](Command command) { return controller->play(command); };
    onRequest(&window->actions(), &Actions::commandRequested, window, play);
    onRequest(&window->keys(), &KeyFilter::commandPressed, window, play);
    onRequest(&window->keys(), &KeyFilter::otherLetterPressed, window,
              [controller] { return controller->strayLetterError(); });
    QObject::connect(controller, &GameController::snapshotChanged, window,
                     [&game](const Snapshot &snapshot) { showGame(game, snapshot); });
    QObject::connect(controller, &GameController::matchLeft, window,
                     [&game] { showStart(game, game.records.standing()); });
}

void wireMenus(DesktopGame &game)
{
    const Actions &actions = game.window.actions();
    const auto on = [&](QAction *action, auto slot) {
        QObject::connect(action, &QAction::triggered, &game.window, slot);
    };
    const auto ask = [&](QAction *action, auto request) {
        onRequest(action, &QAction::triggered, &game.window, [request](bool) { return request(); });
    };
    on(actions.newGame, [&game] { game.controller.leave(); });
    on(actions.longer, [&game] { game.controller.startLonger(); });
    on(actions.code, [&game] { askForCode(game); });
    on(actions.party, [&game] { askForParty(game); });
    on(actions.keys, [&game] { askForKeys(game); });
    on(actions.help, [&game] { showHelp(game); });
    on(actions.about, [&game] { showAbout(game); });
    ask(actions.again, [&game] { return game.controller.startNextRound(); });
    ask(actions.daily, [&game] { return game.archiveController.openDaily(); });
    ask(actions.records, [&game] { return game.records.open(); });
    ask(actions.calendar, [&game] { return showCalendar(game); });
    ask(actions.review, [&game] { return game.records.review(*game.controller.match()); });
}

void wireSavedGames(DesktopGame &game)
{
    const ArchiveController *saved = &game.archiveController;
    const RecordsController *records = &game.records;
    QObject::connect(&game.window.guard(), &PageGuard::inputComing, records,
                     &RecordsController::lookAtTheDate);
    QObject::connect(&game.window, &MainWindow::noticed, records,
                     &RecordsController::lookAtTheDate);
    QObject::connect(&game.controller, &GameController::matchChanged, saved,
                     &ArchiveController::dropPostponed);
    QObject::connect(records, &RecordsController::erased, &game.controller, &GameController::leave);
    QObject::connect(saved, &ArchiveController::matchReady, &game.controller,
                     &GameController::open);
    QObject::connect(records, &RecordsController::recordsReady, &game.window,
                     [&game](const Records &figures) { showRecords(game, figures); });
    QObject::connect(records, &RecordsController::reviewReady, &game.window,
                     [&game](const Review &review) { showReview(game, review); });
}

void wireViewMenu(ViewMenu *menu, Settings *settings)
{
    QObject::connect(menu, &ViewMenu::languageChosen, settings, &Settings::setLanguage);
    QObject::connect(menu, &ViewMenu::themeChosen, settings, &Settings::setTheme);
    QObject::connect(menu, &ViewMenu::animationsChosen, settings, &Settings::setAnimated);
    const auto tick = [=] {
        menu->present(settings->language(), settings->theme(), settings->isAnimated());
    };
    QObject::connect(settings, &Settings::languageChanged, menu, tick);
    QObject::connect(settings, &Settings::themeChanged, menu, tick);
    QObject::connect(settings, &Settings::animatedChanged, menu, tick);
    tick();
}

void wireSettings(MainWindow *window, GameController *controller, Settings *settings)
{
    QObject::connect(window, &MainWindow::closing, settings, &Settings::setGeometry);
    QObject::connect(controller, &GameController::lengthChosen, settings, &Settings::setLength);
    QObject::connect(controller, &GameController::partyChosen, settings, &Settings::setPlayers);
}

void wireKeys(MainWindow *window, Settings *settings)
{
    const auto use = [window](const SecondKeys &keys) {
        window->actions().setKeyMap(KeyMap(keys));
        window->keys().setKeyMap(KeyMap(keys));
    };
    QObject::connect(settings, &Settings::secondKeysChanged, window, use);
    use(settings->secondKeys());
}

} // namespace

void wire(DesktopGame &game)
{
    wirePlay(game);
    wireMenus(game);
    wireSaving(game);
    wireSavedGames(game);
    wireViewMenu(&game.window.viewMenu(), &game.settings);
    wireSettings(&game.window, &game.controller, &game.settings);
    wireKeys(&game.window, &game.settings);
    QObject::connect(&game.window, &MainWindow::resized, &game.appearance, &Appearance::fitTo);
    QObject::connect(&game.window, &MainWindow::noticed, &game.appearance,
                     &Appearance::followSystem);
    game.window.place(game.settings.geometry(), game.appearance.usualWindowSize());
    if (!game.appearance.hasHangulFont()) {
        game.window.viewMenu().disableKorean();
        game.window.footer().setFallbackNote(Appearance::missingFontText);
    }
}
