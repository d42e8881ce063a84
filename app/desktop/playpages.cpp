#include "app/desktop/playpages.h"

#include "app/archivecontroller.h"
#include "app/common/settings.h"
#include "app/gamecontroller.h"
#include "app/recordscontroller.h"
#include "model/text/sharetext.h"
#include "views/dialogs/codedialog.h"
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

/// It stays open until its request starts a game.
void openUntilAGameStarts(QDialog *dialog, GameController *controller)
{
    QObject::connect(controller, &GameController::matchChanged, dialog, &QDialog::accept);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace

void wireGamePage(MainWindow *window, GameController *controller, RecordsController *records,
                  Settings *settings)
{
    const auto build = [=] {
        auto *page = new GamePage(controller->model(), window->actions());
        keepStanding(page, records);
        page->setAnimated(settings->isAnimated());
        QObject::connect(settings, &Settings::animatedChanged, page, &GamePage::setAnimated);
        QObject::connect(&window->guard(), &PageGuard::inputComing, page, &GamePage::endSuspense);
        QObject::connect(window->actions().copy, &QAction::triggered, page, [=] {
            page->copy(shareText(*controller->match(), controller->snapshot().today));
        });
        return page;
    };
    QObject::connect(controller, &GameController::snapshotChanged, window,
                     [=](const Snapshot &game) {
                         GamePage &page = window->pages().pageFrom(build);
                         page.present(game);
                         window->pages().showAtBottom(page);
                     });
}

void wireStartPage(MainWindow *window, GameController *controller, ArchiveController *saved,
                   RecordsController *records, Settings *settings)
{
    const auto build = [=] {
        auto *page = new StartPage(window->actions());
        keepStanding(page, records);
        QObject::connect(page, &StartPage::startRequested, controller, &GameController::startSolo);
        QObject::connect(page, &StartPage::resultPasted, saved, &ArchiveController::openShared);
        return page;
    };
    QObject::connect(controller, &GameController::matchLeft, window, [=] {
        StartPage &page = window->pages().pageFrom(build);
        page.setLength(settings->length());
        window->pages().showAtBottom(page);
    });
    QObject::connect(controller, &GameController::lengthChosen, settings, &Settings::setLength);
}

void wireNewGameDialogs(MainWindow *window, GameController *controller, ArchiveController *saved,
                        Settings *settings)
{
    QObject::connect(window->actions().code, &QAction::triggered, window, [=] {
        auto *dialog = new CodeDialog(window);
        QObject::connect(dialog, &CodeDialog::entered, saved, &ArchiveController::openShared);
        openUntilAGameStarts(dialog, controller);
    });
    QObject::connect(window->actions().party, &QAction::triggered, window, [=] {
        const auto *start = qobject_cast<const StartPage *>(window->pages().top());
        const std::optional<int> typed = start ? start->length() : std::nullopt;
        auto *dialog =
            new PartyDialog(settings->players(), typed.value_or(settings->length()), window);
        QObject::connect(dialog, &PartyDialog::entered, controller, &GameController::startRelay);
        openUntilAGameStarts(dialog, controller);
    });
    QObject::connect(controller, &GameController::partyChosen, settings, &Settings::setPlayers);
}
