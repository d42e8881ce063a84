#include "app/desktop/playpages.h"

#include "app/common/settings.h"
#include "app/desktop/sounds.h"
#include "app/friendscontroller.h"
#include "app/gamecontroller.h"
#include "app/recordscontroller.h"
#include "model/text/sharetext.h"
#include "views/game/gamepage.h"
#include "views/input/pageguard.h"
#include "views/mainwindow.h"
#include "views/party/partydialog.h"
#include "views/start/startpage.h"

namespace {

template <typename SomePage>
void keepStanding(SomePage *page, RecordsController *records)
{
    const auto update = [=] { page->setStanding(records->standing()); };
    QObject::connect(records, &RecordsController::standingChanged, page, update);
    update();
}

void copyResult(MainWindow *window, GamePage *page, const Match &match, Settings *settings)
{
    const Snapshot &game = *page->gameInPlay();
    window->copyForChat(
        shareText(match, game.today,
                  {settings->name().value_or(QString()), game.honours.streak.value_or(0)}));
    const bool offersName = !settings->name() && !match.party;
    page->showCopied(offersName);
    if (offersName) // It is offered once.
        settings->setName({});
}

} // namespace

void wireGamePage(MainWindow *window, GameController *controller, RecordsController *records,
                  FriendsController *friends, Settings *settings, Sounds *sounds)
{
    const auto build = [=] {
        auto *page = new GamePage(controller->model(), window->actions());
        keepStanding(page, records);
        page->setAnimated(settings->isAnimated());
        QObject::connect(settings, &Settings::animatedChanged, page, &GamePage::setAnimated);
        QObject::connect(&window->guard(), &PageGuard::inputComing, page, &GamePage::endSuspense);
        QObject::connect(page, &GamePage::cued, sounds, &Sounds::play);
        QObject::connect(page, &GamePage::nameEntered, settings, &Settings::setName);
        const auto copy = [=] { copyResult(window, page, *controller->match(), settings); };
        QObject::connect(window->actions().copy, &QAction::triggered, page, copy);
        QObject::connect(page, &GamePage::nameEntered, page, copy);
        QObject::connect(friends, &FriendsController::bridgeResultsChanged, page,
                         [=] { page->setFriends(friends->onThisBridge()); });
        return page;
    };
    QObject::connect(controller, &GameController::snapshotChanged, window,
                     [=](const Snapshot &game) {
                         GamePage &page = window->pages().pageFrom(build);
                         page.present(game);
                         window->pages().showAtBottom(page);
                     });
}

void wireStartPage(MainWindow *window, GameController *controller, RecordsController *records,
                   Settings *settings)
{
    const auto build = [=] {
        auto *page = new StartPage(window->actions());
        keepStanding(page, records);
        QObject::connect(page, &StartPage::startRequested, controller, &GameController::startSolo);

        return page;
    };
    QObject::connect(controller, &GameController::matchLeft, window, [=] {
        StartPage &page = window->pages().pageFrom(build);
        page.setLength(settings->length());
        window->pages().showAtBottom(page);
    });
    QObject::connect(controller, &GameController::lengthChosen, settings, &Settings::setLength);
}

void wirePartyDialog(MainWindow *window, GameController *controller, Settings *settings)
{
    QObject::connect(window->actions().party, &QAction::triggered, window, [=] {
        const auto *start = qobject_cast<const StartPage *>(window->pages().top());
        const std::optional<int> typed = start ? start->length() : std::nullopt;
        auto *dialog =
            new PartyDialog(settings->players(), typed.value_or(settings->length()), window);
        QObject::connect(dialog, &PartyDialog::entered, controller, &GameController::startRelay);
        QObject::connect(controller, &GameController::matchChanged, dialog, &QDialog::accept);
        openOnce(dialog);
    });
    QObject::connect(controller, &GameController::partyChosen, settings, &Settings::setPlayers);
}
