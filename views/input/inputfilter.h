#pragma once

#include "model/text/keyboard.h"
#include "views/input/actions.h"
#include "views/input/pageguard.h"

#include <QKeyEvent>

class PageStack;

/// The one event filter on the application. It sees the window's keys and clicks before any widget
/// or shortcut does, and eventFilter() lists what it does with them, in order.
class InputFilter : public QObject
{
    Q_OBJECT

public:
    InputFilter(const PageStack &pages, const Actions &actions, Keyboard keyboard, QWidget *window);

    const Keyboard &keyboard() const { return m_keyboard; }
    PageGuard &guard() { return m_guard; }

    /// While an answer that may change the page is on its way, keys, clicks and shortcuts are all
    /// dropped. Only what closes or cancels gets through.
    void setWaiting(bool waiting) { m_isWaiting = waiting; }

    bool isWaiting() const { return m_isWaiting; }

    /// Marks an action or a button as one that closes or cancels.
    static void exempt(QObject &control);

    bool eventFilter(QObject *watched, QEvent *event) override;

signals:
    /// The window or one of its dialogs has been activated, pointed at or used.
    void noticed();
    /// A key or a mouse button has gone down, and has yet to be acted on.
    void inputComing();

    /// The key of a command that is not allowed now, or without `command` any other letter.
    void wrongKeyPressed(std::optional<Command> command);

private:
    struct Stroke
    {
        quint32 scanCode = 0;
        quint64 time = 0;
        bool operator==(const Stroke &) const = default;
    };

    void install();
    bool owns(const QObject *object) const;
    void watchForRepeats(const QKeyEvent &event);
    bool isUnwantedRepeat(const QWidget &target, const QKeyEvent &event) const;
    bool isGameKey(const QWidget &target, const QKeyEvent &event) const;
    std::optional<Command> commandOf(const QKeyEvent &event) const;
    void takeGameKey(const QKeyEvent &event);

    const PageStack &m_pages;
    const Actions &m_actions;
    Keyboard m_keyboard;
    PageGuard m_guard;
    bool m_isWaiting = false;
    Stroke m_lastRelease;
    bool m_isRepeating = false;
};
