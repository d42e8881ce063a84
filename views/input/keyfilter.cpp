#include "views/input/keyfilter.h"

#include "views/input/keyevents.h"

#include <QApplication>
#include <QWidget>

KeyFilter::KeyFilter(QWidget *window, Keyboard keyboard)
    : QObject(window)
    , m_window(window)
    , m_keyboard(std::move(keyboard))
{
    goFirst();
}

/// On the application, to come before whichever widget has the focus. The newest filter runs first.
void KeyFilter::goFirst()
{
    QApplication::instance()->installEventFilter(this);
}

bool KeyFilter::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride)
        return false;
    auto &key = *static_cast<QKeyEvent *>(event);
    if (m_keyboard.hidesRepeats)
        watchForRepeats(key);
    const auto *target = qobject_cast<QWidget *>(watched);
    return type != QEvent::KeyRelease && target && target->window() == m_window
           && filterPress(*target, key);
}

void KeyFilter::watchForRepeats(const QKeyEvent &event)
{
    // With a screen reader on, a filter of Qt's swallows each key event and later posts a copy
    // with no timestamp. Repeats are known by their timestamps, so this filter stays ahead of Qt's,
    // judges the original, and applies that to the copy.
    const Stroke stroke{event.nativeScanCode(), event.timestamp()};
    if (stroke.time == 0)
        return;
    if (event.type() == QEvent::ShortcutOverride)
        QMetaObject::invokeMethod(this, &KeyFilter::goFirst, Qt::QueuedConnection);
    if (event.type() == QEvent::KeyRelease)
        m_lastRelease = stroke;
    else
        m_repeating = stroke.scanCode != 0 && stroke == m_lastRelease;
}

bool KeyFilter::filterPress(const QWidget &target, QKeyEvent &event)
{
    const bool gameKey = isGameKey(target, event);
    if ((gameKey || pressesButtons(event)) && (event.isAutoRepeat() || m_repeating)) {
        event.accept(); // For a ShortcutOverride, this is what stops the shortcut.
        return true;
    }
    if (!gameKey || event.type() != QEvent::KeyPress)
        return false;
    if (const auto command = commandOf(event))
        emit commandPressed(*command);
    else
        emit otherLetterPressed();
    return true;
}

bool KeyFilter::isGameKey(const QWidget &target, const QKeyEvent &event) const
{
    // The focus is asked too, because a key that a field ignores travels on to its parents.
    if (m_listening == Keys::None || takesTyping(&target) || takesTyping(m_window->focusWidget()))
        return false;
    return !isChord(event)
           && (isLetterKey(event) || (m_listening == Keys::All && commandOf(event)));
}

std::optional<Command> KeyFilter::commandOf(const QKeyEvent &event) const
{
    return m_keyMap.commandOf(latinKeyOf(event, m_keyboard));
}

#include "moc_keyfilter.cpp"
