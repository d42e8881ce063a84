#pragma once

#include "model/text/texts.h"
#include "views/input/inputfilter.h"
#include "views/pagestack.h"

#include <QMainWindow>

#include <functional>
#include <memory>

class Messages;
class ViewMenu;

/// The frame: the menus, the page that is showing, and messages over it. It knows no page by name.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const Keyboard &keyboard);
    ~MainWindow() override;

    Actions &actions() { return m_actions; }
    InputFilter &input() { return m_input; }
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

    /// For a command that is obeyed only if it is given once more.
    void askToRepeat(const Wording &warning);

    /// Puts `text` on the clipboard, and says so.
    void copy(const QString &text, const Wording &confirmation);

    /// An answer that may change the page is on its way, so all input is ignored.
    void setWaiting(bool waiting);
    void closeAnyway();

signals:
    void pasted(const QString &text);
    void resized(QSize size);
    void closing(const QByteArray &geometry);

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void toggleFullScreen();
    void showAbout();

    std::unique_ptr<Ui::MainWindow> m_ui;
    Actions m_actions;
    InputFilter m_input;
    Messages *m_messages;
    ViewMenu *m_viewMenu;
    std::function<bool()> m_mayClose;
};
