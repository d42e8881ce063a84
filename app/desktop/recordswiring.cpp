#include "app/desktop/wiring.h"

#include "app/achievementscontroller.h"
#include "app/archivecontroller.h"
#include "app/recordscontroller.h"
#include "views/dialogs/erasebox.h"
#include "views/dialogs/recordsfiledialog.h"
#include "views/game/gamepage.h"
#include "views/mainwindow.h"
#include "views/messages/messages.h"
#include "views/records/recordspage.h"
#include "views/review/reviewpage.h"
#include "views/start/startpage.h"

namespace {

using FileSlot = void (RecordsController::*)(const QString &file);

void openFileDialog(QFileDialog::AcceptMode mode, MainWindow *window, RecordsController *records,
                    FileSlot slot)
{
    auto *dialog = new RecordsFileDialog(mode, window);
    QObject::connect(dialog, &RecordsFileDialog::chosen, records, slot);
    dialog->open();
}

void openEraseBox(MainWindow *window, RecordsController *records)
{
    auto *box = new EraseBox(window);
    QObject::connect(box, &EraseBox::eraseChosen, records, &RecordsController::erase);
    QObject::connect(box, &EraseBox::exportChosen, window, [=] {
        openFileDialog(QFileDialog::AcceptSave, window, records,
                       &RecordsController::exportBeforeErasing);
    });
    box->open();
}

RecordsPage *buildRecordsPage(MainWindow *window, RecordsController *records,
                              AchievementsController *achievements, ArchiveController *saved,
                              GameController *controller)
{
    auto *page = new RecordsPage(records->history(), window->actions());
    const auto follow = [=] { page->setAchievements(achievements->current()); };
    QObject::connect(achievements, &AchievementsController::changed, page, follow);
    follow();
    QObject::connect(page, &RecordsPage::resumeRequested, saved, &ArchiveController::resume);
    QObject::connect(page, &RecordsPage::dayRequested, saved, &ArchiveController::openDay);
    QObject::connect(page, &RecordsPage::reviewRequested, records, &RecordsController::reviewRow);
    QObject::connect(page, &RecordsPage::filterChosen, records, &RecordsController::filter);
    QObject::connect(page, &RecordsPage::exportRequested, page, [=] {
        openFileDialog(QFileDialog::AcceptSave, window, records, &RecordsController::exportTo);
    });
    QObject::connect(page, &RecordsPage::importRequested, page, [=] {
        openFileDialog(QFileDialog::AcceptOpen, window, records, &RecordsController::importFrom);
    });
    QObject::connect(page, &RecordsPage::eraseRequested, page,
                     [=] { openEraseBox(window, records); });
    QObject::connect(records, &RecordsController::erasureOffered, page,
                     [=] { openEraseBox(window, records); });
    QObject::connect(page, &RecordsPage::startRequested, controller, &GameController::start);
    QObject::connect(page, &RecordsPage::left, records, &RecordsController::close);
    return page;
}

} // namespace

void wireAchievements(MainWindow *window, AchievementsController *achievements)
{
    window->pages().whenBuilt<StartPage>([=](StartPage *page) {
        const auto follow = [=] {
            page->setAchievements(achievements->areKnown() ? std::optional(achievements->current())
                                                           : std::nullopt);
        };
        QObject::connect(achievements, &AchievementsController::changed, page, follow);
        follow();
    });
    window->pages().whenBuilt<GamePage>([=](GamePage *page) {
        QObject::connect(achievements, &AchievementsController::honoursChanged, page,
                         &GamePage::setHonours);
        page->setHonours(achievements->honours());
    });
    QObject::connect(&window->input(), &InputFilter::noticed, achievements,
                     &AchievementsController::lookAtTheDate);
}

void wireRecords(MainWindow *window, RecordsController *records,
                 AchievementsController *achievements, ArchiveController *saved,
                 GameController *controller)
{
    const Actions &actions = window->actions();
    QObject::connect(actions.records, &QAction::triggered, records, &RecordsController::open);
    QObject::connect(actions.calendar, &QAction::triggered, records,
                     &RecordsController::openCalendar);
    QObject::connect(actions.review, &QAction::triggered, records,
                     &RecordsController::reviewGameInPlay);
    QObject::connect(records, &RecordsController::refused, window, &MainWindow::showError);
    QObject::connect(records, &RecordsController::reported, &window->messages(),
                     &Messages::showReport);
    QObject::connect(achievements, &AchievementsController::dateChanged, records,
                     &RecordsController::refresh);

    const auto page = [=]() -> RecordsPage & {
        return window->pages().pageFrom(
            [=] { return buildRecordsPage(window, records, achievements, saved, controller); });
    };
    const auto show = [=](RecordsPage::Tab tab) {
        page().showTab(tab);
        window->pages().showOnTop(page());
    };
    QObject::connect(records, &RecordsController::statisticsRead, window,
                     [=](const Statistics &statistics, HistoryFilter filter) {
                         page().present(statistics, filter);
                     });
    QObject::connect(records, &RecordsController::opened, window,
                     [=] { show(RecordsPage::Tab::Skill); });
    QObject::connect(records, &RecordsController::calendarOpened, window,
                     [=] { show(RecordsPage::Tab::Calendar); });
    QObject::connect(records, &RecordsController::reviewReady, window, [=](const Review &review) {
        ReviewPage &reviewPage = window->pages().pageFrom([] { return new ReviewPage; });
        reviewPage.present(review);
        window->pages().showOnTop(reviewPage);
    });
}
