#include "views/input/keyfilter.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QLineEdit>
#include <QMenuBar>

namespace {

bool isLatinLetter(const QKeyEvent &event)
{
    return event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z;
}

bool isLetter(const QKeyEvent &event)
{
    return isLatinLetter(event) || (!event.text().isEmpty() && event.text().front().isLetter());
}

bool takesTyping(const QWidget *widget)
{
    return qobject_cast<const QLineEdit *>(widget) || qobject_cast<const QAbstractSpinBox *>(widget)
           || qobject_cast<const QMenuBar *>(widget);
}

} // namespace

bool isEnterKey(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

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
    // Under a screen reader, a filter of Qt's takes each key event and later posts a copy that has
    // no timestamp. So a copy keeps the verdict on its original, which this filter has to see
    // first.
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
    const bool pressesButtons = isEnterKey(event) || event.key() == Qt::Key_Space;
    if ((gameKey || pressesButtons) && (event.isAutoRepeat() || m_repeating)) {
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
    if (!m_listening || takesTyping(&target) || takesTyping(m_window->focusWidget()))
        return false;
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    return isLetter(event) || commandOf(event);
}

std::optional<Command> KeyFilter::commandOf(const QKeyEvent &event) const
{
    const auto key = static_cast<Qt::Key>(event.key());
    if (const auto command = m_keyMap.commandOf(key); command || isLatinLetter(event))
        return command;
    return m_keyMap.commandOf(m_keyboard.letterPlaces.value(event.nativeScanCode(), key));
}
