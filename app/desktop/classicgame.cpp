// The classic game, whole. The controller is GameController, which asks Game for the rules. The
// model is its BridgeTableModel. The views are StartPage, with the spin box, and GamePage, with the
// grid and the four buttons.

#include "app/desktop/wiring.h"

#include "app/gamecontroller.h"
#include "views/game/gamepage.h"
#include "views/mainwindow.h"
#include "views/start/startpage.h"

#include <QTimer>

namespace {

// Each page is built when it is first wanted, which keeps the start quick.

void showStartPage(MainWindow *window, GameController *controller)
{
    StartPage &page = window->pages().pageFrom([=] {
        auto *built = new StartPage(window->actions());
        // Start sends what is in the spin box. If that is no length from 3 to 20, the error comes
        // back to stand under the box.
        QObject::connect(built, &StartPage::startRequested, controller,
                         &GameController::startTyped);
        QObject::connect(controller, &GameController::lengthRefused, built,
                         &StartPage::refuseLength);
        return built;
    });
    window->pages().showAtBottom(page);
}

void showGamePage(MainWindow *window, GameController *controller, const Snapshot &game)
{
    GamePage &page = window->pages().pageFrom([=] {
        auto *built = new GamePage(window->actions());
        // The grid shows the table model, and follows its dataChanged() by itself.
        built->setModel(controller->model());
        // A key or a click first ends the last step's animation, so nobody has to wait for one.
        QObject::connect(&window->input(), &InputFilter::inputComing, built,
                         &GamePage::endSuspense);
        return built;
    });
    page.present(game); // The prompt, the text map, the counts and the result.
    window->pages().showAtBottom(page);
}

} // namespace

void wireClassicGame(MainWindow *window, GameController *controller)
{
    // From the views to the controller. A key, its button and its menu item share one QAction, and
    // views/input/keymap.cpp lists the keys.
    const Actions &actions = window->actions();
    QObject::connect(actions.up, &QAction::triggered, controller,
                     [=] { controller->move(Lane::Up); });
    QObject::connect(actions.down, &QAction::triggered, controller,
                     [=] { controller->move(Lane::Down); });
    QObject::connect(actions.retry, &QAction::triggered, controller, &GameController::retry);
    QObject::connect(actions.quit, &QAction::triggered, controller, &GameController::quit);
    QObject::connect(actions.newGame, &QAction::triggered, controller, &GameController::leave);
    QObject::connect(actions.again, &QAction::triggered, controller, &GameController::startAgain);
    QObject::connect(actions.longer, &QAction::triggered, controller, &GameController::startLonger);
    QObject::connect(&window->input(), &InputFilter::wrongKeyPressed, controller,
                     &GameController::refuseKey);

    // From the controller to the views.
    QObject::connect(controller, &GameController::refused, window, &MainWindow::showError);
    QObject::connect(controller, &GameController::quitQuestioned, window, &MainWindow::askToRepeat);
    QObject::connect(controller, &GameController::matchLeft, window,
                     [=] { showStartPage(window, controller); });
    QObject::connect(controller, &GameController::snapshotChanged, window,
                     [=](const Snapshot &game) { showGamePage(window, controller, game); });

    // The start page comes first, unless by then there is a game, or one is being fetched.
    QTimer::singleShot(0, window, [=] {
        if (!controller->match() && !window->input().isWaiting())
            showStartPage(window, controller);
    });
}
