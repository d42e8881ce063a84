#pragma once

#include "app/desktop/desktopgame.h"
#include "model/text/input.h"
#include "model/text/texts.h"
#include "tests/support/games.h"
#include "tests/support/sandbox.h"

#include <QApplication>
#include <QLabel>
#include <QMutex>
#include <QTemporaryDir>
#include <QTest>

class QTableView;

/// The whole window program in a temporary folder, driven as a player would drive it. Widgets are
/// found by the names in their forms, among those that can be seen.
class TestWindow
{
public:
    /// Ordinary games take their bridges from `pattern`, unless it is empty.
    explicit TestWindow(const QString &pattern = {});
    ~TestWindow();
    Q_DISABLE_COPY_MOVE(TestWindow)

    /// Closes the window and launches again with the same files.
    void relaunch(const Options &options = {});
    void close();

    template <typename Widget = QWidget>
    Widget *find(const QString &name = {}) const
    {
        for (Widget *widget : window().findChildren<Widget *>()) {
            if (widget->isVisible() && (name.isEmpty() || widget->objectName() == name))
                return widget;
        }
        return nullptr;
    }

    MainWindow &window() const { return game->window; }
    const Match &match() const { return game->controller.match().value(); }
    QString commands() const { return lettersOf(match().game.commands()); }
    /// The open dialog, or else the main window.
    QWidget &front() const;

    QAction *action(const QString &name) const;
    void trigger(const QString &actionName) const;
    QTableView *table() const;

    QString text(const QString &name) const;

    /// The inline messages that can be seen, one to a line.
    QString notices() const;

    /// The marks of the grid's rows, with a space for each blank.
    QStringList grid() const;
    /// Each row's cells, with a space between them.
    QStringList rowsOf(const QString &tableName) const;
    /// The names in the party's dialog, up to the last seat that is taken.
    QStringList seats() const;

    /// The files of the sounds so far. None is really played.
    QStringList sounds() const;

    /// Keys go to whatever has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString &letters) const;
    void paste(const QString &text) const;
    void pasteChat(const QString &text) const;
    void click(const QString &name) const;
    void click(QWidget *widget, QPoint place) const;

    /// On whatever is at that place of the window by then.
    void clickAt(QPoint place) const;
    QRect placeOf(const QString &name) const { return placeOf(find(name)); }
    QRect placeOf(const QWidget *widget) const;

    /// Clicks the button with that text in the open message box.
    void answer(const QString &buttonText) const;

    /// Answers the open file dialog. Such a test starts with SKIP_WITHOUT_OWN_HOME().
    void chooseFile(const QString &path) const;
    void clickTile(int row, int column) const;

    /// The middle of the picker's cell with that text, which is scrolled into view.
    QPoint placeOfCell(const QString &text) const;
    void clickCell(const QString &text) const;

    void start(int length) const;

    void openHistory() const;

    /// What the two dialogs request.
    void openCode(const QString &code) const;
    void startParty(int length, const QStringList &names) const;

    /// Waits for the store, and makes the window active again, or its modal dialog, as a window
    /// manager would.
    void settle() const;

    QTemporaryDir folder;
    Paths paths;
    QString hostName = "home";
    QDateTime now = testTime();
    MatchMaker maker;
    std::unique_ptr<DesktopGame> game;

    /// The time that the window believes to pass between two keys or clicks.
    std::chrono::milliseconds pace{1000};

    /// Otherwise settle() skips each beat, as the next key would.
    bool sitsThroughBeats = false;

    /// Turn it off while a StoreBrake holds the store.
    bool settlesStore = true;

private:
    mutable std::chrono::milliseconds m_playTime{0};
    mutable QMutex m_soundsLock;
    QStringList m_sounds;
};
