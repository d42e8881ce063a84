#include "views/mainwindow.h"

#include "ui_mainwindow.h"
#include "views/input/keyfilter.h"
#include "views/input/pageguard.h"
#include "views/input/waitguard.h"
#include "views/messages/messages.h"
#include "views/requestdialog.h"
#include "views/style/scale.h"
#include "views/viewmenu.h"
#include "views/widgets/announcer.h"
#include "views/widgets/retranslate.h"

#include <QClipboard>
#include <QImageReader>
#include <QMessageBox>
#include <QScreen>

#include <utility>

using namespace Qt::StringLiterals;

namespace {

std::unique_ptr<Ui::MainWindow> loadForm(QMainWindow *window)
{
    auto form = std::make_unique<Ui::MainWindow>();
    form->setupUi(window);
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

MainWindow::MainWindow(const Keyboard &keyboard)
    : m_ui(loadForm(this))
    , m_actions(new Actions(*m_ui, this))
    , m_keys(new KeyFilter(this, keyboard))
    , m_guard(new PageGuard(this))
    , m_waitGuard(new WaitGuard(this))
    , m_messages(new Messages(*m_ui->pages))
    , m_viewMenu(new ViewMenu(*m_ui, this))
{
    announceCurrentItems(this);
    setWindowIcon(applicationIcon());
    setMinimumSize(Scale::smallestWindow());
    WaitGuard::exempt(*m_ui->exitAction);
    connect(m_keys, &KeyFilter::commandPressed, m_actions, &Actions::request);
    connect(m_ui->aboutAction, &QAction::triggered, this, &MainWindow::showAbout);
    connect(m_ui->soundAction, &QAction::triggered, this,
            [this](bool on) { announce(*this, on ? tr("Sound on") : tr("Sound off")); });
    connect(m_ui->exitAction, &QAction::triggered, this, &MainWindow::close);
    connect(m_ui->fullScreenAction, &QAction::triggered, this, &MainWindow::toggleFullScreen);
    connect(m_ui->pasteAction, &QAction::triggered, this,
            [this] { emit pasted(QGuiApplication::clipboard()->text()); });
    connect(m_ui->pages, &PageStack::mistakeMade, this, &MainWindow::showError);
    connect(m_ui->pages, &PageStack::shown, this, &MainWindow::followTopPage);
    onLanguageChange(this, [this] {
        m_ui->retranslateUi(this);
        m_actions->enableFor(pages().top().gameInPlay());
    });
}

MainWindow::~MainWindow() = default;

PageStack &MainWindow::pages() const
{
    return *m_ui->pages;
}

void MainWindow::place(const QByteArray &saved, QSize usual)
{
    const bool restored = restoreGeometry(saved);
    const QRect room = screen()->availableGeometry();
    const QRect kept = Scale::keptOnScreen(restored ? geometry() : QRect(QPoint(), usual), room);
    const bool fits = room.contains(geometry()) && kept.size() == size(); // With its frame.
    if (!restored)
        resize(kept.size()); // The desktop picks the place.
    else if (windowState() == Qt::WindowNoState && !fits)
        setGeometry(kept);
    emit resized(size());
}

void MainWindow::showError(Error error)
{
    if ((error == Errors::Fallen || error == Errors::GameOver) && m_guard->isStepTypedAhead())
        return;
    if (auto *dialog = qobject_cast<RequestDialog *>(QApplication::activeModalWidget()))
        dialog->showError(error);
    else
        m_messages->showError(error);
}

void MainWindow::askToQuitAgain(int streak)
{
    m_guard->arm(); // So that a double-click does not answer the question too.
    m_messages->showWarning([streak] {
        return tr("Quit once more to give up, and end your %1-day streak. Closing the window keeps "
                  "the game.")
            .arg(streak);
    });
}

void MainWindow::copyForChat(Shared what, const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    m_messages->showReport([what] {
        return what == Shared::Result    ? tr("Result copied. Paste it into a chat.")
               : what == Shared::Ranking ? tr("Ranking copied. Paste it into a chat.")
                                         : tr("Code copied. Paste it into a chat.");
    });
}

void MainWindow::setWaiting(bool waiting)
{
    m_waitGuard->setWaiting(waiting);
    m_messages->setWaiting(waiting);
    routeKeys();
}

void MainWindow::closeAnyway()
{
    m_mayClose = nullptr;
    close();
}

void MainWindow::followTopPage()
{
    const Snapshot *game = pages().top().gameInPlay();
    m_actions->enableFor(game);
    routeKeys();

    const GameStatus status = game ? game->status : GameStatus::Walking;
    const auto [page, id, before] =
        std::exchange(m_scene, {&pages().top(), game ? game->id : QUuid(), status});
    if (before == GameStatus::Walking && status != before && id == game->id)
        m_guard->noteWalkEnded();
    if (page != &pages().top() || (game && id != game->id) || isFinal(status) != isFinal(before))
        m_guard->arm();
    else if (status == GameStatus::Fallen && before != status)
        m_guard->armAgainstSecondTap();
}

void MainWindow::routeKeys()
{
    using enum KeyFilter::Keys;
    const Snapshot *game = pages().top().gameInPlay();
    if (m_waitGuard->isWaiting() || !pages().isAtBottom())
        m_keys->listenTo(None);
    else
        m_keys->listenTo(game && !game->isOver() ? All : Letters);
}

void MainWindow::toggleFullScreen()
{
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void MainWindow::showAbout()
{
    const QString text =
        u"<h3>%1 %2</h3><p>%3</p>"_s.arg(windowTitle(), QCoreApplication::applicationVersion(),
                                         tr("Cross a glass bridge by luck and memory.<br>Made with "
                                            "Qt %1, which is used under the GNU LGPL, version 3.")
                                             .arg(QLatin1StringView(qVersion())));
    auto *box = new QMessageBox(QMessageBox::NoIcon, tr("About Bridge Crossing"), text,
                                QMessageBox::Ok, this);
    box->setObjectName("aboutBox"_L1);
    box->setIconPixmap(windowIcon().pixmap(64));
    openOnce(box);
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::WindowStateChange)
        m_ui->fullScreenAction->setChecked(isFullScreen());
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        emit noticed();
    QMainWindow::changeEvent(event);
}

void MainWindow::enterEvent(QEnterEvent * /*event*/)
{
    emit noticed();
}

void MainWindow::resizeEvent(QResizeEvent *event)
{
    emit resized(size());
    QMainWindow::resizeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (m_mayClose && !m_mayClose()) {
        event->ignore();
        return;
    }
    emit closing(saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (!event->matches(QKeySequence::Cancel))
        QMainWindow::keyPressEvent(event);
    else if (!pages().isAtBottom())
        pages().back();
    else if (isFullScreen())
        toggleFullScreen();
}

#include "moc_mainwindow.cpp"

#include "moc_requestdialog.cpp"
