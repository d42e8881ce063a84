#include "app/desktop/friendswiring.h"

#include "app/archivecontroller.h"
#include "app/common/settings.h"
#include "app/friendscontroller.h"
#include "app/gamecontroller.h"
#include "model/text/rankingtexts.h"
#include "views/dialogs/codedialog.h"
#include "views/dialogs/namedialog.h"
#include "views/footer.h"
#include "views/friends/friendspage.h"
#include "views/mainwindow.h"

#include <QClipboard>
#include <QGuiApplication>

namespace {

using After = FriendsController::After;

void wirePasting(MainWindow *window, FriendsController *friends, ArchiveController *saved,
                 GameController *controller)
{
    QObject::connect(window->actions().paste, &QAction::triggered, friends, [=] {
        const Snapshot *game = window->pages().top()->gameInPlay();
        friends->readChat(QGuiApplication::clipboard()->text(),
                          game && !game->isOver() ? After::Stay : After::GoThere);
    });
    QObject::connect(window->actions().code, &QAction::triggered, window, [=] {
        auto *dialog = new CodeDialog(window);
        QObject::connect(dialog, &CodeDialog::entered, friends,
                         [=](const QString &text) { friends->readChat(text, After::GoThere); });
        QObject::connect(controller, &GameController::matchChanged, dialog, &QDialog::accept);
        QObject::connect(friends, &FriendsController::chatRead, dialog, &QDialog::accept);
        openOnce(dialog);
    });
    QObject::connect(friends, &FriendsController::codePasted, saved, &ArchiveController::openCode);
    QObject::connect(friends, &FriendsController::resultsPasted, saved,
                     &ArchiveController::openContest);
    QObject::connect(friends, &FriendsController::chatRead, window, [=](const PasteReport &report) {
        window->footer().showReport([report] { return report.text(); });
    });
}

void wireOwnName(MainWindow *window, FriendsController *friends, Settings *settings)
{
    QObject::connect(window->actions().name, &QAction::triggered, window, [=] {
        auto *dialog = new NameDialog(settings->name().value_or(QString()), window);
        QObject::connect(dialog, &NameDialog::entered, settings, &Settings::setName);
        openOnce(dialog);
    });
    QObject::connect(settings, &Settings::nameChanged, friends, &FriendsController::setOwnName);
    friends->setOwnName(settings->name().value_or(QString()));
}

FriendsPage *buildFriendsPage(MainWindow *window, FriendsController *friends,
                              ArchiveController *saved)
{
    auto *page = new FriendsPage(window->actions());
    QObject::connect(page, &FriendsPage::weekRequested, friends, &FriendsController::openWeek);
    QObject::connect(page, &FriendsPage::removalRequested, friends,
                     &FriendsController::removeFriend);
    QObject::connect(page, &FriendsPage::dayRequested, saved, &ArchiveController::openDay);
    QObject::connect(page, &FriendsPage::copyRequested, window, [=] {
        window->copyForChat(RankingTexts::shared(friends->league(), friends->today()));
    });
    QObject::connect(friends, &FriendsController::weekRefreshed, page,
                     [=] { page->present(friends->league(), friends->today()); });
    QObject::connect(friends, &FriendsController::outdated, page, [=] {
        if (window->pages().isOnTheWay(*page))
            friends->refreshWeek();
    });
    return page;
}

} // namespace

void wireFriends(MainWindow *window, FriendsController *friends, ArchiveController *saved,
                 GameController *controller, Settings *settings)
{
    wirePasting(window, friends, saved, controller);
    wireOwnName(window, friends, settings);
    QObject::connect(controller, &GameController::matchChanged, friends,
                     &FriendsController::followMatch);
    QObject::connect(window->actions().friends, &QAction::triggered, friends, [=] {
        const std::optional<Match> &match = controller->match();
        const std::optional<QDate> day = match ? match->dayAsOf(friends->today()) : std::nullopt;
        friends->openWeek(day.value_or(friends->today()));
    });
    QObject::connect(friends, &FriendsController::weekOpened, window, [=] {
        FriendsPage &page =
            window->pages().pageFrom([=] { return buildFriendsPage(window, friends, saved); });
        page.present(friends->league(), friends->today());
        window->pages().showOnTop(page);
    });
}
