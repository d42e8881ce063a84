#include "app/desktop/recordswiring.h"

#include "app/archivecontroller.h"
#include "app/gamecontroller.h"
#include "app/recordscontroller.h"
#include "views/dialogs/erasebox.h"
#include "views/dialogs/recordsfiledialog.h"
#include "views/footer.h"
#include "views/input/pageguard.h"
#include "views/mainwindow.h"
#include "views/records/recordspage.h"
#include "views/review/reviewpage.h"

namespace {

void askToExport(QWidget *page, RecordsController *records, const std::function<void()> &then = {})
{
    auto *dialog = new RecordsFileDialog(Work::Export, page->window());
    QObject::connect(dialog, &RecordsFileDialog::chosen, records,
                     [=](const QString &file) { records->exportTo(file, then); });
    dialog->open();
}

void askToImport(QWidget *page, RecordsController *records)
{
    auto *dialog = new RecordsFileDialog(Work::Import, page->window());
    QObject::connect(dialog, &RecordsFileDialog::chosen, records, &RecordsController::importFrom);
    dialog->open();
}

void askToErase(QWidget *page, RecordsController *records)
{
    const auto askAgain = [=] {
        if (page->isVisible())
            askToErase(page, records);
    };
    auto *box = new EraseBox(page->window());
    QObject::connect(box, &EraseBox::eraseChosen, records, &RecordsController::erase);
    QObject::connect(box, &EraseBox::exportChosen, page,
                     [=] { askToExport(page, records, askAgain); });
    box->open();
}

RecordsPage *buildRecordsPage(MainWindow *window, RecordsController *records,
                              ArchiveController *saved, GameController *controller)
{
    auto *page = new RecordsPage(records->history(), window->actions());
    QObject::connect(page, &RecordsPage::resumeRequested, saved, &ArchiveController::resume);
    QObject::connect(page, &RecordsPage::dayRequested, saved, &ArchiveController::openDay);
    QObject::connect(page, &RecordsPage::reviewRequested, records, &RecordsController::reviewRow);
    QObject::connect(page, &RecordsPage::filterChosen, records, &RecordsController::filter);
    QObject::connect(page, &RecordsPage::exportRequested, page,
                     [=] { askToExport(page, records); });
    QObject::connect(page, &RecordsPage::importRequested, page,
                     [=] { askToImport(page, records); });
    QObject::connect(page, &RecordsPage::eraseRequested, page, [=] { askToErase(page, records); });
    QObject::connect(page, &RecordsPage::startRequested, controller, &GameController::startSolo);
    QObject::connect(records, &RecordsController::transferred, window,
                     [=](Work work, const MergeReport &report) {
                         window->footer().showReport([=] {
                             return work == Work::Export ? report.exportText()
                                                         : report.importText();
                         });
                     });
    QObject::connect(records, &RecordsController::outdated, page, [=] {
        if (window->pages().isOnTheWay(*page))
            records->refresh();
    });
    return page;
}

void present(RecordsPage &page, const RecordsController &records)
{
    page.present(records.records(),
                 records.standing().value_or(Standing{QDateTime::currentDateTimeUtc()}));
}

} // namespace

void wireRecords(MainWindow *window, RecordsController *records, ArchiveController *saved,
                 GameController *controller)
{
    const Actions &actions = window->actions();
    QObject::connect(actions.records, &QAction::triggered, records, &RecordsController::open);
    QObject::connect(actions.calendar, &QAction::triggered, records,
                     &RecordsController::openCalendar);
    QObject::connect(actions.review, &QAction::triggered, records,
                     [=] { records->review(*controller->match()); });
    QObject::connect(records, &RecordsController::refused, window, &MainWindow::showError);
    QObject::connect(controller, &GameController::matchChanged, records,
                     &RecordsController::followMatch);
    QObject::connect(controller, &GameController::matchLeft, records,
                     &RecordsController::forgetMatch);
    QObject::connect(&window->guard(), &PageGuard::inputComing, records,
                     &RecordsController::lookAtTheDate);
    QObject::connect(window, &MainWindow::noticed, records, &RecordsController::lookAtTheDate);

    const auto show = [=](RecordsPage::Tab tab) {
        RecordsPage &page = window->pages().pageFrom(
            [=] { return buildRecordsPage(window, records, saved, controller); });
        present(page, *records);
        page.showTab(tab);
        window->pages().showOnTop(page);
    };
    const auto update = [=] {
        if (auto *page = window->pages().find<RecordsPage>();
            page && window->pages().isOnTheWay(*page))
            present(*page, *records);
    };
    QObject::connect(records, &RecordsController::opened, window,
                     [=] { show(RecordsPage::Tab::Skill); });
    QObject::connect(records, &RecordsController::calendarOpened, window,
                     [=] { show(RecordsPage::Tab::Calendar); });
    QObject::connect(records, &RecordsController::refreshed, window, update);
    QObject::connect(records, &RecordsController::standingChanged, window, update);
    QObject::connect(records, &RecordsController::reviewReady, window, [=](const Review &review) {
        ReviewPage &page = window->pages().pageFrom([] { return new ReviewPage; });
        page.present(review);
        window->pages().showOnTop(page);
    });
}
