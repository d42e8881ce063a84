#include "views/input/typeahead.h"

#include "views/input/keyevents.h"

#include <QAction>
#include <QApplication>
#include <QWidget>

TypeAhead::TypeAhead(QWidget *window)
    : QObject(window)
    , m_window(window)
{
    QApplication::instance()->installEventFilter(this);
}

void TypeAhead::hold(bool holding)
{
    m_holding = holding;
    while (!m_holding && !m_keys.empty()) { // A key may ask for yet another page.
        const std::unique_ptr<QKeyEvent> key = std::move(m_keys.front());
        m_keys.pop_front();
        deliver(*key);
    }
}

/// Keys are caught on their way to a QWindow, before any shortcut, widget or other filter has them.
bool TypeAhead::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    const bool isKey = type == QEvent::KeyPress || type == QEvent::KeyRelease;
    if (!m_holding || !watched->isWindowType() || (!isKey && type != QEvent::ShortcutOverride))
        return false;
    if (isKey)
        m_keys.emplace_back(static_cast<QKeyEvent *>(event)->clone());
    event->accept(); // For a ShortcutOverride, this is what stops the shortcut.
    return true;
}

void TypeAhead::deliver(QKeyEvent &key) const
{
    const QWidget *modal = QApplication::activeModalWidget();
    QWidget *focus = (modal ? modal : m_window)->focusWidget();
    // Qt looks up shortcuts only for keys that come from the system. Letters need no look-up, since
    // KeyFilter takes them.
    if (!modal && key.type() == QEvent::KeyPress && (isChord(key) || key.key() >= Qt::Key_F1)) {
        for (QAction *action : m_window->findChildren<QAction *>()) {
            if (action->shortcuts().contains(key.keyCombination()))
                return action->trigger();
        }
    }
    QApplication::sendEvent(focus ? focus : m_window, &key);
}
