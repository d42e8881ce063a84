#include "tests/support/testwindow.h"

#include "model/text/input.h"
#include "views/game/gamepage.h"
#include "views/input/pageguard.h"
#include "views/widgets/notice.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QTableView>

TestWindow::TestWindow(const QString &pattern)
    : paths{folder.filePath("settings.ini"), folder.filePath("data/games.sqlite3")}
    , maker([random = std::make_shared<QRandomGenerator>(1)] { return random->generate(); },
            [this] { return now; },
            pattern.isEmpty() ? std::nullopt : std::optional(Input::pattern(pattern)))
{
    // But for the offscreen plugin's, and on Windows QLockFile's about a folder that cannot be
    // made.
    QTest::failOnWarning(
        QRegularExpression("^(?!This plugin does not support|Got unexpected locking error)"));
    relaunch();
}

TestWindow::~TestWindow()
{
    game.reset(); // First, since its sound thread uses the other members.
}

void TestWindow::relaunch(const Options &options)
{
    close();
    game = std::make_unique<DesktopGame>(options, paths, hostName, maker,
                                         Sounds::Player{[this](const QString &file) {
                                             const QMutexLocker lock(&m_soundsLock);
                                             m_sounds.append(file);
                                         }});
    window().input().guard().setClock([this] { return PageGuard::Time(m_playTime); });
    settle();
}

void TestWindow::close()
{
    if (game)
        window().close();
    game.reset();
}

QWidget &TestWindow::front() const
{
    QWidget *modal = QApplication::activeModalWidget();
    return modal ? *modal : window();
}

QAction *TestWindow::action(const QString &name) const
{
    return window().findChild<QAction *>(name + "Action");
}

void TestWindow::trigger(const QString &actionName) const
{
    action(actionName)->trigger();
    settle();
}

QTableView *TestWindow::table() const
{
    return find<QTableView>();
}

QString TestWindow::text(const QString &name) const
{
    const QWidget *widget = find(name);
    return widget ? widget->property("text").toString() : QString("(no " + name + " in sight)");
}

QString TestWindow::notices() const
{
    QStringList lines;
    for (const Notice *notice : window().findChildren<Notice *>()) {
        if (notice->isVisible() && !notice->text().isEmpty())
            lines << notice->text();
    }
    return lines.join('\n');
}

QStringList TestWindow::grid() const
{
    const QAbstractItemModel *model = table()->model();
    QStringList rows(model->rowCount());
    for (int row = 0; row < model->rowCount(); ++row) {
        for (int column = 0; column < model->columnCount(); ++column)
            rows[row] += model->index(row, column).data().toString().leftJustified(1);
    }
    return rows;
}

void TestWindow::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    m_playTime += pace;
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    settle();
}

void TestWindow::type(const QString &letters) const
{
    for (const QChar letter : letters) {
        m_playTime += pace;
        QTest::keyClick(QApplication::focusWidget(), letter.toLower().toLatin1());
        settle();
    }
}

void TestWindow::paste(const QString &text) const
{
    QApplication::clipboard()->setText(text);
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Delete);
    if (!text.isEmpty())
        press(Qt::Key_V, Qt::ControlModifier);
}

void TestWindow::click(const QString &name) const
{
    QWidget *widget = find(name);
    QVERIFY2(widget, qPrintable(name));
    click(widget, widget->rect().center());
}

void TestWindow::click(QWidget *widget, QPoint place) const
{
    m_playTime += pace;
    QTest::mouseClick(widget, Qt::LeftButton, {}, place);
    settle();
}

void TestWindow::clickAt(QPoint place) const
{
    m_playTime += pace;
    QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, place);
    settle();
}

QRect TestWindow::placeOf(const QWidget *widget) const
{
    return {widget->mapTo(widget->window(), QPoint()), widget->size()};
}

void TestWindow::answer(const QString &buttonText) const
{
    QVERIFY(find<QMessageBox>());
    const QList<QAbstractButton *> buttons = find<QMessageBox>()->buttons();
    const auto button = std::ranges::find(buttons, buttonText, &QAbstractButton::text);
    QVERIFY(button != buttons.end());
    (*button)->click();
    settle();
}

void TestWindow::chooseFile(const QString &path) const
{
    if (!Sandbox::hasOwnHome) // Before the dialog can write anything.
        qFatal("this test lacks SKIP_WITHOUT_OWN_HOME()");
    QVERIFY(find<QFileDialog>());
    find<QLineEdit>("fileNameEdit")->setText(path);
    static_cast<QDialog *>(find<QFileDialog>())->accept();
    settle();
}

void TestWindow::clickTile(int row, int column) const
{
    const QRect tile = table()->visualRect(table()->model()->index(row, column));
    click(table()->viewport(), tile.center());
}

QPoint TestWindow::placeOfCell(const QString &text) const
{
    auto *picker = find<QTableView>("rosterTable");
    const QAbstractItemModel &model = *picker->model();
    for (int cell = 0; cell < model.rowCount() * model.columnCount(); ++cell) {
        const QModelIndex index =
            model.index(cell / model.columnCount(), cell % model.columnCount());
        if (index.data() == text) {
            picker->scrollTo(index);
            return picker->visualRect(index).center();
        }
    }
    qFatal("no cell %s", qPrintable(text));
}

void TestWindow::clickCell(const QString &text) const
{
    click(find<QTableView>("rosterTable")->viewport(), placeOfCell(text));
}

void TestWindow::start(int length) const
{
    find("lengthBox")->setFocus();
    paste(QString::number(length));
    press(Qt::Key_Return);
}

void TestWindow::pasteChat(const QString &text) const
{
    QApplication::clipboard()->setText(text);
    press(Qt::Key_V, Qt::ControlModifier);
    settle(); // For the report, which follows the page.
}

QStringList TestWindow::rowsOf(const QString &tableName) const
{
    const QTableView *view = find<QTableView>(tableName);
    QStringList rows(view ? view->model()->rowCount() : 0);
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < view->model()->columnCount(); ++column)
            rows[row] += ' ' + view->model()->index(row, column).data().toString();
        rows[row] = rows[row].simplified();
    }
    return rows;
}

QStringList TestWindow::seats() const
{
    QStringList names;
    for (const QLineEdit *edit : window().findChildren<QLineEdit *>("nameEdit"))
        names << edit->text();
    while (names.endsWith(""))
        names.removeLast();
    return names;
}

QStringList TestWindow::sounds() const
{
    const QMutexLocker lock(&m_soundsLock);
    return m_sounds;
}

void TestWindow::openHistory() const
{
    press(Qt::Key_R, Qt::ControlModifier);
    press(Qt::Key_Tab, Qt::ControlModifier);
}

void TestWindow::openCode(const QString &code) const
{
    game->saved.openCode(Input::code(code));
    settle();
}

void TestWindow::startParty(int length, const QStringList &names) const
{
    game->party.start(length, Party(names), {});
    settle();
}

void TestWindow::settle() const
{
    // An answer may lead to another request, so this takes two rounds of waiting for the store.
    for (int round = 0;
         round < 2 || (settlesStore && game->store.isWaiting() && !game->store.isWorking());
         ++round) {
        if (settlesStore && !game->store.isWorking())
            game->store.runBlocking([](Archive &) {});
        QCoreApplication::processEvents();
    }
    if (auto *page = find<GamePage>(); page && !sitsThroughBeats)
        page->endSuspense();
    // A change of size climbs one layout with each round of events.
    for (int round = 0; round < 3; ++round)
        QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    // The end of an export may bring another dialog forward in the meantime.
    QVERIFY(QTest::qWaitFor([this] {
        const bool settled = QApplication::activeWindow() == &front() || !front().isVisible();
        if (!settled)
            front().activateWindow();
        return settled;
    }));
}
