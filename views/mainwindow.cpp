#include "views/mainwindow.h"

#include "ui_mainwindow.h"
#include "views/dialogs/dialogs.h"
#include "views/input/keyfilter.h"
#include "views/pages/gamepage.h"
#include "views/pages/recordspage.h"
#include "views/pages/reviewpage.h"
#include "views/pages/startpage.h"
#include "views/viewmenu.h"
#include "views/widgets/retranslate.h"

#include <QImageReader>

using namespace Qt::StringLiterals;

namespace {

std::unique_ptr<Ui::MainWindow> loadForm(QMainWindow *window)
{
    auto form = std::make_unique<Ui::MainWindow>();
    form->setupUi(window);
    form->footer->reserveLines(2);
    return form;
}

/// Read as PNG and nothing else: QIcon::addFile() would load every image plugin at start-up.
QIcon applicationIcon()
{
    QIcon icon;
    for (const QString &path : {u":/icons/32.png"_s, u":/icons/64.png"_s}) {
        QImageReader reader(path, "png");
        reader.setAutoDetectImageFormat(false);
        icon.addPixmap(QPixmap::fromImageReader(&reader));
    }
    return icon;
}

} // namespace

MainWindow::MainWindow(BridgeTableModel &bridge, HistoryModel &history,
                       const QHash<quint32, Command> &scanCodes)
    : m_ui(loadForm(this))
    , m_bridge(bridge)
    , m_history(history)
    , m_actions(Actions::fromForm(*m_ui))
    , m_keys(new KeyFilter(this, scanCodes))
    , m_dialogs(new Dialogs(this))
    , m_viewMenu(new ViewMenu(*m_ui, this))
{
    setWindowIcon(applicationIcon());
    connectActions();
    connect(m_keys, &KeyFilter::commandPressed, this, &MainWindow::request);
    connect(m_keys, &KeyFilter::otherLetterPressed, this, &MainWindow::otherLetterPressed);
    connect(m_ui->pages, &PageStack::topChanged, this, &MainWindow::followTopPage);
    onLanguageChange(this, [this] { m_ui->retranslateUi(this); });
}

MainWindow::~MainWindow() = default;

void MainWindow::connectActions()
{
    const auto on = [this](QAction *action, auto slot) {
        connect(action, &QAction::triggered, this, slot);
    };
    for (const Command command : allCommands)
        on(m_actions.of(command), [this, command] { request(command); });
    on(m_actions.newGame, &MainWindow::newGameRequested);
    on(m_actions.longer, &MainWindow::longerRequested);
    on(m_actions.daily, &MainWindow::dailyRequested);
    on(m_actions.records, &MainWindow::recordsRequested);
    on(m_actions.review, [this] { showReview(m_gamePage->match()); });
    on(m_actions.code, [this] { m_dialogs->askForCode(); });
    on(m_actions.party, [this] { m_dialogs->askForParty(m_length); });
    on(m_ui->helpAction, [this] { m_dialogs->showHelp(); });
    on(m_ui->aboutAction, [this] { m_dialogs->showAbout(); });
    on(m_ui->exitAction, &MainWindow::close);
}

void MainWindow::request(Command command)
{
    if (command == Command::Retry)
        emit retryRequested();
    else if (command == Command::Quit)
        emit quitRequested();
    else
        emit moveRequested(command == Command::Up ? Lane::Up : Lane::Down);
}

void MainWindow::ensurePage()
{
    if (!m_ui->pages->top())
        showStart();
}

void MainWindow::setStandingNote(const Notice::Wording &note)
{
    m_standingNote = note;
    showStoreProblem(std::nullopt);
}

void MainWindow::showStart()
{
    if (!m_startPage) {
        m_startPage = new StartPage(m_actions, m_ui->pages);
        connect(m_startPage, &StartPage::startRequested, this, &MainWindow::startRequested);
    }
    m_startPage->setLength(m_length);
    m_ui->pages->showAtBottom(*m_startPage);
}

void MainWindow::showMatch(const Match &match)
{
    if (!m_gamePage)
        m_gamePage = new GamePage(m_bridge, m_actions, m_ui->pages);
    m_dialogs->finishAsking();
    m_gamePage->present(match);
    m_ui->pages->showAtBottom(*m_gamePage);
    followTopPage();
}

void MainWindow::showReview(const Match &match)
{
    if (!m_reviewPage) {
        m_reviewPage = new ReviewPage(m_ui->pages);
        connect(m_reviewPage, &ReviewPage::backRequested, m_ui->pages, &PageStack::back);
    }
    m_reviewPage->present(match);
    m_ui->pages->showOnTop(*m_reviewPage);
}

void MainWindow::showRecords(const Records &records)
{
    if (!m_recordsPage) {
        m_recordsPage = new RecordsPage(m_history, m_ui->pages);
        connect(m_recordsPage, &RecordsPage::backRequested, m_ui->pages, &PageStack::back);
        connect(m_recordsPage, &RecordsPage::reviewRequested, this, &MainWindow::showReview);
        connect(m_recordsPage, &RecordsPage::resumeRequested, this, &MainWindow::resumeRequested);
        connect(m_recordsPage, &RecordsPage::eraseRequested, this, &MainWindow::eraseRequested);
    }
    m_recordsPage->present(records);
    m_ui->pages->showOnTop(*m_recordsPage);
}

void MainWindow::showError(Error error)
{
    ensurePage();
    if (m_dialogs->isAsking())
        m_dialogs->showError(error);
    else
        m_ui->pages->top()->showError(error);
}

void MainWindow::showStoreProblem(const std::optional<StoreProblem> &problem)
{
    if (problem)
        m_ui->footer->showMessage([problem] { return problem->text(); }, Notice::Tone::Error);
    else if (m_standingNote)
        m_ui->footer->showMessage(m_standingNote, Notice::Tone::Error);
    else
        m_ui->footer->dismiss();
}

void MainWindow::followTopPage()
{
    const bool playing = m_ui->pages->top() == m_gamePage;
    m_actions.enableFor(playing ? &m_gamePage->match().game : nullptr);
    m_keys->setListening(m_ui->pages->isAtBottom());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    emit closing(saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel))
        m_ui->pages->back();
    else
        QMainWindow::keyPressEvent(event);
}
