#include "views/party/syllableguard.h"

#include <QInputMethodEvent>

#include <utility>

bool SyllableGuard::eventFilter(QObject *field, QEvent *event)
{
    if (event->type() != QEvent::InputMethod)
        return false;
    const auto &input = *static_cast<QInputMethodEvent *>(event);
    if (!input.preeditString().isEmpty()) {
        m_syllable = input.preeditString();
        m_composedIn = field;
        return false;
    }
    // A syllable that is meant for a field is composed in that field first.
    return field != m_composedIn && !input.commitString().isEmpty()
           && input.commitString() == std::exchange(m_syllable, {});
}

#include "moc_syllableguard.cpp"
