#include "views/mainwindow.h"

#include "ui_mainwindow.h"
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
    , m_actions(*m_ui)
    , m_input(*m_ui->pages, m_actions, keyboard, this)
    , m_messages(new Messages(*m_ui->pages))
    , m_viewMenu(new ViewMenu(*m_ui, this))
{
    announceCurrentItems(this);
    setWindowIcon(applicationIcon());
    setMinimumSize(Scale::smallestWindow());
    m_ui->fullScreenAction->setShortcut(keyboard.fullScreenKey);
    m_ui->soundAction->setShortcut(keyboard.muteKey);
    InputFilter::exempt(*m_ui->exitAction);
    connect(m_ui->aboutAction, &QAction::triggered, this, &MainWindow::showAbout);
    connect(m_ui->soundAction, &QAction::triggered, this,
            [this](bool on) { announce(*this, on ? tr("Sound on") : tr("Sound off")); });
    connect(m_ui->exitAction, &QAction::triggered, this, &MainWindow::close);
    connect(m_ui->fullScreenAction, &QAction::triggered, this, &MainWindow::toggleFullScreen);
    connect(m_ui->pasteAction, &QAction::triggered, this,
            [this] { emit pasted(QGuiApplication::clipboard()->text()); });
    const auto enableActions = [this] { m_actions.enableFor(pages().top().gameInPlay()); };
    connect(m_ui->pages, &PageStack::shown, this, enableActions);
    onLanguageChange(this, [=, this] {
        m_ui->retranslateUi(this);
        enableActions();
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
    // The whole window must fit, frame included.
    const bool fits = room.contains(geometry()) && kept.size() == size();
    if (!restored)
        resize(kept.size()); // The desktop picks the place.
    else if (windowState() == Qt::WindowNoState && !fits)
        setGeometry(kept);
    emit resized(size());
}

void MainWindow::showError(Error error)
{
    if (auto *dialog = qobject_cast<RequestDialog *>(QApplication::activeModalWidget()))
        dialog->showError(error);
    else
        m_messages->showError(error);
}

void MainWindow::askToRepeat(const Wording &warning)
{
    m_input.guard().arm(); // So that a double-click does not answer the question too.
    m_messages->showWarning(warning);
}

void MainWindow::copy(const QString &text, const Wording &confirmation)
{
    QGuiApplication::clipboard()->setText(text);
    m_messages->showReport(confirmation);
}

void MainWindow::setWaiting(bool waiting)
{
    m_input.setWaiting(waiting);
    m_messages->setWaiting(waiting);
}

void MainWindow::closeAnyway()
{
    m_mayClose = nullptr;
    close();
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
    QMainWindow::changeEvent(event);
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
