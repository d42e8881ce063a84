#include "app/desktop/pages.h"

#include "app/desktop/desktopgame.h"
#include "app/desktop/dialogs.h"
#include "app/desktop/wiring.h"
#include "model/sharetext.h"
#include "views/input/pageguard.h"
#include "views/pages/gamepage.h"
#include "views/pages/recordspage.h"
#include "views/pages/reviewpage.h"
#include "views/pages/startpage.h"

namespace {

StartPage *buildStartPage(DesktopGame &game)
{
    auto *page = new StartPage(game.window.actions());
    onRequest(page, &StartPage::startRequested,
              [&game](int length) { return game.controller.startSolo(length); });
    return page;
}

GamePage *buildGamePage(DesktopGame &game)
{
    auto *page = new GamePage(game.controller.model(), game.window.actions());
    QObject::connect(&game.window.guard(), &PageGuard::inputComing, page, &GamePage::endSuspense);
    page->setAnimated(game.settings.isAnimated());
    QObject::connect(&game.settings, &Settings::animatedChanged, page, &GamePage::setAnimated);
    QObject::connect(game.window.actions().copy, &QAction::triggered, page,
                     [&game, page] { page->copy(shareText(*game.controller.match())); });
    return page;
}

ReviewPage *buildReviewPage(DesktopGame & /*game*/)
{
    return new ReviewPage;
}

RecordsPage *buildRecordsPage(DesktopGame &game)
{
    ArchiveController &saved = game.archiveController;
    auto *page = new RecordsPage(saved.history());
    onRequest(page, &RecordsPage::reviewRequested, [&saved](int row) { return saved.review(row); });
    onRequest(page, &RecordsPage::resumeRequested, [&saved](QUuid id) { return saved.resume(id); });
    QObject::connect(page, &RecordsPage::exportRequested, page,
                     [&game, page] { askToExport(game, *page); });
    QObject::connect(page, &RecordsPage::importRequested, page,
                     [&game, page] { askToImport(game, *page); });
    QObject::connect(page, &RecordsPage::eraseRequested, page,
                     [&game, page] { askToErase(game, *page); });
    QObject::connect(&saved, &ArchiveController::recordsRefreshed, page, &RecordsPage::present);
    QObject::connect(&game.archive, &Archive::changed, page, [&game, page] {
        if (game.window.pages().isOnTheWay(*page))
            game.archiveController.refreshRecords();
    });
    return page;
}

template <typename SomePage>
SomePage &pageOf(DesktopGame &game, SomePage *(*build)(DesktopGame &))
{
    PageStack &pages = game.window.pages();
    if (!pages.find<SomePage>())
        pages.add(build(game));
    return *pages.find<SomePage>();
}

} // namespace

void showStart(DesktopGame &game)
{
    StartPage &page = pageOf(game, buildStartPage);
    page.setLength(game.settings.length());
    game.window.pages().showAtBottom(page);
}

void showGame(DesktopGame &game, const Snapshot &snapshot)
{
    GamePage &page = pageOf(game, buildGamePage);
    page.present(snapshot);
    game.window.pages().showAtBottom(page);
}

void showReview(DesktopGame &game, const Review &review)
{
    ReviewPage &page = pageOf(game, buildReviewPage);
    page.present(review);
    game.window.pages().showOnTop(page);
}

void showRecords(DesktopGame &game, const Records &records)
{
    RecordsPage &page = pageOf(game, buildRecordsPage);
    page.present(records);
    game.window.pages().showOnTop(page);
}
