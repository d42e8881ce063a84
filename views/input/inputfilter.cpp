#include "views/input/inputfilter.h"

#include "views/input/keyevents.h"
#include "views/pagestack.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialogButtonBox>

namespace {

constexpr auto exemptProperty = "worksWhileWaiting";

bool isKeyDown(QEvent::Type type)
{
    return type == QEvent::KeyPress || type == QEvent::ShortcutOverride;
}

bool isButtonDown(QEvent::Type type)
{
    return type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
}

/// Releases are not among these, so that no button stays down.
bool isDroppedWhileWaiting(QEvent::Type type)
{
    using enum QEvent::Type;
    return type == KeyPress || type == Shortcut || type == InputMethod || isButtonDown(type)
           || type == Wheel || type == ContextMenu;
}

bool showsAttention(QEvent::Type type)
{
    using enum QEvent::Type;
    return type == ActivationChange || type == Enter || type == MouseMove || type == Wheel
           || type == ShortcutOverride || type == KeyPress || isButtonDown(type);
}

bool isWatched(QEvent::Type type)
{
    using enum QEvent::Type;
    return isDroppedWhileWaiting(type) || type == ShortcutOverride || type == KeyRelease
           || type == MouseButtonRelease || type == Show || type == Hide;
}

bool cancels(QObject &target, const QEvent &event)
{
    const auto *box = qobject_cast<QDialogButtonBox *>(target.parent());
    if (target.property(exemptProperty).toBool()
        || (box
            && box->buttonRole(qobject_cast<QAbstractButton *>(&target))
                   == QDialogButtonBox::RejectRole))
        return true;
    if (event.type() != QEvent::KeyPress)
        return false;
    // Tab does nothing by itself, and is how the keyboard reaches a Cancel button.
    const int key = static_cast<const QKeyEvent &>(event).key();
    const bool hasDialog = QApplication::activeModalWidget() || QApplication::activePopupWidget();
    return key == Qt::Key_Tab || key == Qt::Key_Backtab || (key == Qt::Key_Escape && hasDialog);
}

} // namespace

InputFilter::InputFilter(const PageStack &pages, const Actions &actions, Keyboard keyboard,
                         QWidget *window)
    : QObject(window)
    , m_pages(pages)
    , m_actions(actions)
    , m_keyboard(std::move(keyboard))
{
    connect(&pages, &PageStack::shown, this, [this] { m_guard.follow(m_pages.top()); });
    install();
}

void InputFilter::install()
{
    QApplication::instance()->installEventFilter(this);
}

void InputFilter::exempt(QObject &control)
{
    control.setProperty(exemptProperty, true);
}

bool InputFilter::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (showsAttention(type) && owns(watched))
        emit noticed();
    if (!isWatched(type))
        return false;
    const auto *key =
        isKeyDown(type) || type == QEvent::KeyRelease ? static_cast<QKeyEvent *>(event) : nullptr;
    if (key && m_keyboard.hidesRepeats)
        watchForRepeats(*key);
    if (!owns(watched))
        return false;
    if (m_isWaiting && isDroppedWhileWaiting(type) && !cancels(*watched, *event))
        return true;

    const auto *target = qobject_cast<QWidget *>(watched);
    if (!target || target->window()->windowType() == Qt::Popup)
        return false;
    if (isKeyDown(type) && isUnwantedRepeat(*target, *key)) {
        event->accept(); // For a ShortcutOverride, this is what stops the shortcut.
        return true;
    }
    if (isKeyDown(type) || isButtonDown(type))
        emit inputComing();
    if (m_guard.drops(*target, *event))
        return true;
    if (type != QEvent::KeyPress || !isGameKey(*target, *key))
        return false;
    takeGameKey(*key);
    return true;
}

bool InputFilter::owns(const QObject *object) const
{
    while (object && object != parent())
        object = object->parent();
    return object != nullptr;
}

void InputFilter::watchForRepeats(const QKeyEvent &event)
{
    // With a screen reader on, a filter of Qt's swallows each key event and later posts a copy with
    // no timestamp. Repeats are known by their timestamps, so this filter installs itself again to
    // stay ahead of Qt's, judges the original, and applies that to the copy.
    const Stroke stroke{event.nativeScanCode(), event.timestamp()};
    if (stroke.time == 0)
        return;
    if (event.type() == QEvent::ShortcutOverride)
        QMetaObject::invokeMethod(this, &InputFilter::install, Qt::QueuedConnection);
    if (event.type() == QEvent::KeyRelease)
        m_lastRelease = stroke;
    else
        m_isRepeating = stroke.scanCode != 0 && stroke == m_lastRelease;
}

/// A held key makes one move, or presses one button.
bool InputFilter::isUnwantedRepeat(const QWidget &target, const QKeyEvent &event) const
{
    return (event.isAutoRepeat() || m_isRepeating)
           && (isGameKey(target, event) || pressesButtons(event));
}

/// Letters are the game's on the start page and the game's page, and arrows only while it lasts.
bool InputFilter::isGameKey(const QWidget &target, const QKeyEvent &event) const
{
    // The focus is asked too, because a key that a field ignores travels on to its parents.
    if (target.window() != parent() || !m_pages.isAtBottom() || isChord(event)
        || takesTyping(&target) || takesTyping(target.window()->focusWidget()))
        return false;
    const Snapshot *game = m_pages.top().gameInPlay();
    return isLetterKey(event) || (game && !game->isOver() && commandOf(event));
}

std::optional<Command> InputFilter::commandOf(const QKeyEvent &event) const
{
    return m_actions.keyMap().commandOf(latinKeyOf(event, m_keyboard));
}

/// No shortcut has taken this key: it is from a non-Latin layout, or wrong.
void InputFilter::takeGameKey(const QKeyEvent &event)
{
    const std::optional<Command> command = commandOf(event);
    const bool isStep = command && laneOfMove(*command);
    if (command && m_actions.of(*command)->isEnabled())
        m_actions.of(*command)->trigger();
    else if (!isStep || !m_guard.hasWalkJustEnded()) // A step typed ahead of a fall is no mistake.
        emit wrongKeyPressed(command);
}

#include "moc_inputfilter.cpp"
