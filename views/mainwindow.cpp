#include "views/mainwindow.h"

#include "ui_mainwindow.h"
#include "views/input/keyfilter.h"
#include "views/viewmenu.h"
#include "views/widgets/retranslate.h"

#include <QImageReader>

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
    , m_viewMenu(new ViewMenu(*m_ui, this))
{
    setWindowIcon(applicationIcon());
    connect(m_ui->exitAction, &QAction::triggered, this, &MainWindow::close);
    connect(m_ui->pages, &PageStack::shown, this, &MainWindow::followTopPage);
    onLanguageChange(this, [this] { m_ui->retranslateUi(this); });
}

MainWindow::~MainWindow() = default;

PageStack &MainWindow::pages() const
{
    return *m_ui->pages;
}

Footer &MainWindow::footer() const
{
    return *m_ui->footer;
}

void MainWindow::showError(Error error)
{
    pages().top()->showError(error);
}

void MainWindow::closeAnyway()
{
    m_mayClose = nullptr;
    close();
}

void MainWindow::followTopPage()
{
    m_actions->enableFor(pages().top()->gameInPlay());
    m_keys->setListening(m_ui->pages->isAtBottom());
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
    if (event->matches(QKeySequence::Cancel))
        m_ui->pages->back();
    else
        QMainWindow::keyPressEvent(event);
}
