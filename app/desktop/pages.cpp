#include "app/desktop/pages.h"

#include "app/desktop/desktopgame.h"
#include "app/desktop/dialogs.h"
#include "app/desktop/wiring.h"
#include "model/text/sharetext.h"
#include "views/game/gamepage.h"
#include "views/input/pageguard.h"
#include "views/records/recordspage.h"
#include "views/review/reviewpage.h"
#include "views/start/startpage.h"

namespace {

/// Runs `refresh` when the saved games or the date change, if the player can get back to `page`.
template <typename Refresh>
void keepCurrent(DesktopGame &game, Page *page, Refresh refresh)
{
    const auto refreshIfNeeded = [&game, page, refresh] {
        if (game.window.pages().isOnTheWay(*page))
            refresh();
    };
    QObject::connect(&game.archive, &Archive::changed, page, refreshIfNeeded);
    QObject::connect(&game.records, &RecordsController::dateChanged, page, refreshIfNeeded);
}

Snapshot withHonours(DesktopGame &game, Snapshot snapshot)
{
    snapshot.honours = game.records.honoursOf(snapshot);
    return snapshot;
}

StartPage *buildStartPage(DesktopGame &game)
{
    auto *page = new StartPage(game.window.actions());
    onRequest(page, &StartPage::startRequested,
              [&game](int length) { return game.controller.startSolo(length); });
    onRequest(page, &StartPage::resultPasted, [&game](const SharedResult &shared) {
        return game.archiveController.openShared(shared);
    });
    keepCurrent(game, page, [&game, page] { page->setStanding(game.records.standing()); });
    return page;
}

GamePage *buildGamePage(DesktopGame &game)
{
    auto *page = new GamePage(game.controller.model(), game.window.actions());
    page->setAnimated(game.settings.isAnimated());
    QObject::connect(&game.settings, &Settings::animatedChanged, page, &GamePage::setAnimated);
    QObject::connect(&game.window.guard(), &PageGuard::inputComing, page, &GamePage::endSuspense);
    QObject::connect(game.window.actions().copy, &QAction::triggered, page, [&game, page] {
        page->copy(shareText(*game.controller.match(), game.controller.snapshot().today));
    });
    keepCurrent(game, page,
                [&game, page] { page->revise(withHonours(game, game.controller.snapshot())); });
    return page;
}

ReviewPage *buildReviewPage(DesktopGame & /*game*/)
{
    return new ReviewPage;
}

RecordsPage *buildRecordsPage(DesktopGame &game)
{
    RecordsController &records = game.records;
    ArchiveController &saved = game.archiveController;
    auto *page = new RecordsPage(records.history(), game.window.actions());
    onRequest(page, &RecordsPage::reviewRequested,
              [&records](int row) { return records.reviewRow(row); });
    onRequest(page, &RecordsPage::resumeRequested, [&saved](QUuid id) { return saved.resume(id); });
    onRequest(page, &RecordsPage::dayRequested, [&saved](QDate day) { return saved.openDay(day); });
    QObject::connect(page, &RecordsPage::filterChosen, &records, &RecordsController::filter);
    QObject::connect(page, &RecordsPage::exportRequested, page,
                     [&game, page] { askToExport(game, *page); });
    QObject::connect(page, &RecordsPage::importRequested, page,
                     [&game, page] { askToImport(game, *page); });
    QObject::connect(page, &RecordsPage::eraseRequested, page,
                     [&game, page] { askToErase(game, *page); });
    QObject::connect(
        &records, &RecordsController::recordsRefreshed, page,
        [&records, page](const Records &figures) { page->present(figures, records.standing()); });
    keepCurrent(game, page, [&records] { records.refresh(); });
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

void showStart(DesktopGame &game, const Standing &standing)
{
    StartPage &page = pageOf(game, buildStartPage);
    page.setLength(game.settings.length());
    page.setStanding(standing);
    game.window.pages().showAtBottom(page);
}

void showGame(DesktopGame &game, const Snapshot &snapshot)
{
    GamePage &page = pageOf(game, buildGamePage);
    page.present(withHonours(game, snapshot));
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
    page.present(records, game.records.standing());
    page.showTab(RecordsPage::Tab::History);
    game.window.pages().showOnTop(page);
}

Refusal showCalendar(DesktopGame &game)
{
    const Refusal refusal = game.records.open();
    if (!refusal)
        pageOf(game, buildRecordsPage).showTab(RecordsPage::Tab::Calendar);
    return refusal;
}
