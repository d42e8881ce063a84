#include "views/keyfilter.h"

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

KeyFilter::KeyFilter(QWidget *window, QHash<quint32, Command> scanCodes)
    : QObject(window)
    , m_window(window)
    , m_scanCodes(std::move(scanCodes))
{
    // On the application, to come before whichever widget has the focus.
    QApplication::instance()->installEventFilter(this);
}

bool KeyFilter::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride)
        return false;
    auto &key = *static_cast<QKeyEvent *>(event);
    if (type == QEvent::KeyRelease) {
        m_lastRelease = {key.nativeScanCode(), key.timestamp()};
        return false;
    }
    const auto *target = qobject_cast<QWidget *>(watched);
    return target && target->window() == m_window && filterPress(*target, key);
}

bool KeyFilter::filterPress(const QWidget &target, QKeyEvent &event)
{
    const bool gameKey = isGameKey(target, event);
    const bool pressesButtons = isEnterKey(event) || event.key() == Qt::Key_Space;
    if ((gameKey || pressesButtons) && isRepeat(event)) {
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

bool KeyFilter::isRepeat(const QKeyEvent &event) const
{
    // X11 repeats a key as a release and a press with one timestamp, and Qt misses the pair if the
    // press has not arrived yet. Synthetic events have no scan code, and are never such a pair.
    const Stroke press{event.nativeScanCode(), event.timestamp()};
    return event.isAutoRepeat() || (press.scanCode != 0 && press == m_lastRelease);
}

std::optional<Command> KeyFilter::commandOf(const QKeyEvent &event) const
{
    switch (event.key()) {
    case Qt::Key_U:
    case Qt::Key_Up:
        return Command::Up;
    case Qt::Key_D:
    case Qt::Key_Down:
        return Command::Down;
    case Qt::Key_R:
        return Command::Retry;
    case Qt::Key_Q:
        return Command::Quit;
    default:
        if (isLatinLetter(event) || !m_scanCodes.contains(event.nativeScanCode()))
            return std::nullopt;
        return m_scanCodes.value(event.nativeScanCode());
    }
}
