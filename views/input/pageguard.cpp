#include "views/input/pageguard.h"

#include "views/input/keyevents.h"

#include <QApplication>
#include <QDialog>
#include <QMenuBar>

#include <utility>

using namespace std::chrono_literals;

PageGuard::PageGuard(QWidget *window)
    : QObject(window)
    , m_window(window)
    , m_clock([this] { return std::chrono::milliseconds(m_uptime.elapsed()); })
{
    m_uptime.start();
    QApplication::instance()->installEventFilter(this);
}

void PageGuard::arm()
{
    // Whoever presses Ctrl+N or Esc knows which page comes next.
    if (m_lastInput != Input::None && m_lastInput != Input::Shortcut)
        m_armedAt = m_lastDropped = m_clock();
}

void PageGuard::armAgainstSecondTap()
{
    if (m_lastInput == Input::Tap)
        arm();
}

bool PageGuard::isStepTypedAhead() const
{
    return m_walkEndedAt && m_clock() - *m_walkEndedAt <= 500ms;
}

bool PageGuard::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    const bool key = type == QEvent::KeyPress || type == QEvent::ShortcutOverride;
    const bool click = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
    const bool dialog =
        (type == QEvent::Show || type == QEvent::Hide) && qobject_cast<QDialog *>(watched);
    if (!key && !click && !dialog && type != QEvent::MouseButtonRelease)
        return false;
    const auto *target = qobject_cast<QWidget *>(watched);
    if (!target || !isOurs(*target))
        return false;
    if (key)
        return filterKey(*target, *event);
    if (dialog) {
        arm();
        return false;
    }
    if (!click)
        return std::exchange(m_dropsRelease, false);
    emit inputComing();
    m_lastInput = Input::Click;
    return m_dropsRelease = !qobject_cast<const QMenuBar *>(target) && isLeftOver();
}

bool PageGuard::isOurs(const QWidget &widget) const
{
    const QWidget *owner = widget.window();
    if (owner->windowType() == Qt::Popup)
        return false;
    while (owner->parentWidget())
        owner = owner->parentWidget()->window();
    return owner == m_window;
}

bool PageGuard::filterKey(const QWidget &target, const QEvent &event)
{
    const auto &key = static_cast<const QKeyEvent &>(event);
    emit inputComing();
    if (pressesButtons(key)) {
        m_lastInput = Input::Tap;
        return event.type() == QEvent::KeyPress && isLeftOver();
    }
    m_lastInput =
        isChord(key) || key.matches(QKeySequence::Cancel) ? Input::Shortcut : Input::Letter;
    // Typing, or moving the focus, shows that the player has seen the page.
    if (takesTyping(&target) || key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab)
        m_armedAt.reset();
    return false;
}

/// Taps are dropped while they keep coming at double-click speed, for three seconds at most.
bool PageGuard::isLeftOver()
{
    const auto now = m_clock();
    const std::chrono::milliseconds pause(QApplication::doubleClickInterval());
    if (!m_armedAt || now - m_lastDropped > pause || now - *m_armedAt > 3s)
        return false;
    m_lastDropped = now;
    return true;
}

#include "moc_pageguard.cpp"
