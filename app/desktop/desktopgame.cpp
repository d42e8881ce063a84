#include "app/desktop/desktopgame.h"

#include "app/common/platform.h"
#include "app/desktop/closingwiring.h"
#include "app/desktop/friendswiring.h"
#include "app/desktop/playwiring.h"
#include "app/desktop/preferencewiring.h"
#include "app/desktop/recordswiring.h"
#include "views/input/keyfilter.h"
#include "views/messages/messages.h"

#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace {

/// The classic game. A request goes to a slot, and a refusal comes back by a signal. playwiring.cpp
/// gives the grid the controller's table model.
void wireCommands(MainWindow *window, GameController *controller)
{
    const Actions *actions = &window->actions();
    QObject::connect(actions, &Actions::moveRequested, controller, &GameController::move);
    QObject::connect(actions, &Actions::retryRequested, controller, &GameController::retry);
    QObject::connect(actions, &Actions::quitRequested, controller, &GameController::quit);
    QObject::connect(controller, &GameController::refused, window, &MainWindow::showError);

    QObject::connect(&window->keys(), &KeyFilter::otherLetterPressed, controller,
                     &GameController::refuseLetter);
    QObject::connect(actions->newGame, &QAction::triggered, controller, &GameController::leave);
    QObject::connect(actions->longer, &QAction::triggered, controller,
                     &GameController::startLonger);
    QObject::connect(actions->again, &QAction::triggered, controller,
                     &GameController::startNextRound);
}

void wireSaving(GameController *controller, StoreThread *store, MainWindow *window)
{
    QObject::connect(controller, &GameController::matchChanged, store, &StoreThread::save);
    QObject::connect(controller, &GameController::matchLeft, store, &StoreThread::leave);
    QObject::connect(store, &StoreThread::revised, controller, &GameController::follow);
    QObject::connect(store, &StoreThread::erased, controller, &GameController::end);

    QObject::connect(store, &StoreThread::refused, window, &MainWindow::showError);
    QObject::connect(store, &StoreThread::problemChanged, window,
                     [=](const std::optional<StoreProblem> &problem) {
                         window->messages().showProblem(
                             problem ? std::bind_front(&StoreProblem::text, *problem)
                                     : Notice::Wording());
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

void wireSavedGames(ArchiveController *saved, GameController *controller, MainWindow *window)
{
    QObject::connect(window->actions().daily, &QAction::triggered, saved,
                     &ArchiveController::openDaily);
    QObject::connect(saved, &ArchiveController::matchReady, controller, &GameController::open);
    QObject::connect(saved, &ArchiveController::firstGameReady, controller, &GameController::open);
    QObject::connect(saved, &ArchiveController::startPageWanted, controller,
                     &GameController::leave);
    QObject::connect(saved, &ArchiveController::refused, window, &MainWindow::showError);
    QObject::connect(controller, &GameController::matchChanged, saved,
                     &ArchiveController::dropLaunch);
}

} // namespace

Paths Paths::standard()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)
                + "/settings.ini"_L1,
            QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
                + "/games.sqlite3"_L1};
}

DesktopGame::DesktopGame(const Options &options, const Paths &paths, const MatchMaker &maker,
                         const Sounds::Player &player)
    : store(paths.games)
    , settings(paths.settings, options.language)
    , records(store, maker)
    , saved(store, maker.tagging(settings.tag()),
            {options.code, options.daily, options.pattern.has_value()})
    , friends(store, maker, {settings.name().value_or(QString()), settings.tag()})
    , controller(maker.tagging(settings.tag()))
    , sharing(controller, presenter, settings)
    , party(controller, settings)
    , closing(store, settings)
    , appearance(settings)
    , sounds(player)
    , window(Platform::keyboard())
{
    wireCommands(&window, &controller);
    wireSaving(&controller, &store, &window);
    wireSavedGames(&saved, &controller, &window);
    wireRecords(&window, &records, &saved, &controller);
    wireFriends(&window, &friends, &saved, &controller);
    wireSharing(&window, &sharing, &friends, &settings);
    wireStartPage(&window, &controller, &records, &friends, &party, &settings);
    wirePresenter(&presenter, &controller, &records, &friends);
    wireGamePage(&window, &controller, &presenter, &sharing, &settings, &sounds);
    wirePartyDialog(&window, &party, &controller);
    QObject::connect(&records, &RecordsController::dateChanged, &friends,
                     &FriendsController::refresh);
    wireSound(window.actions().sound, &settings, &sounds);
    wirePreferences(&window, &settings, &appearance);
    wireClosing(&window, &closing, &controller);
    window.show();
}
