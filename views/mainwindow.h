#pragma once

#include "model/text/keyboard.h"
#include "model/text/sharetext.h"
#include "views/input/actions.h"
#include "views/pagestack.h"

#include <QMainWindow>

#include <functional>
#include <memory>

class KeyFilter;
class Messages;
class PageGuard;
class ViewMenu;
class WaitGuard;

/// The frame: the menus, the page that is showing, and messages over it. It knows no page by name.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const Keyboard &keyboard);
    ~MainWindow() override;

    Actions &actions() const { return *m_actions; }
    KeyFilter &keys() const { return *m_keys; }
    PageGuard &guard() const { return *m_guard; }
    ViewMenu &viewMenu() const { return *m_viewMenu; }
    PageStack &pages() const;
    Messages &messages() const { return *m_messages; }

    /// Takes the saved geometry, or else the usual size, as far as the screen allows.
    void place(const QByteArray &saved, QSize usual);

    /// The window closes only if `mayClose` agrees.
    void setCloseGuard(std::function<bool()> mayClose) { m_mayClose = std::move(mayClose); }

public slots:
    /// Every refusal comes here, and is shown in the open dialog or else over the page.
    void showError(Error error);
    void askToQuitAgain(int streak);

    /// Puts `text` on the clipboard, and says so.
    void copyForChat(Shared what, const QString &text);

    /// An answer that may change the page is on its way, so all input is ignored.
    void setWaiting(bool waiting);
    void closeAnyway();

signals:
    /// It has become the active window, or the pointer has entered it.
    void noticed();
    void pasted(const QString &text);
    void resized(QSize size);
    void closing(const QByteArray &geometry);

protected:
    void changeEvent(QEvent *event) override;
    void enterEvent(QEnterEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void followTopPage();
    void routeKeys();
    void toggleFullScreen();
    void showAbout();

    std::unique_ptr<Ui::MainWindow> m_ui;
    Actions *m_actions;
    KeyFilter *m_keys;
    PageGuard *m_guard;
    WaitGuard *m_waitGuard;
    Messages *m_messages;
    ViewMenu *m_viewMenu;
    std::tuple<const Page *, QUuid, GameStatus> m_scene;
    std::function<bool()> m_mayClose;
};
