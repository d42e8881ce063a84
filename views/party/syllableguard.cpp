#include "views/party/syllableguard.h"

#include <QInputMethodEvent>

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
    if (input.commitString().isEmpty() || input.commitString() != m_syllable)
        return false;
    // A syllable is given once, to the field that it was composed in.
    const bool isEcho = field != m_composedIn;
    if (isEcho)
        m_syllable.clear();
    else
        m_composedIn.clear();
    return isEcho;
}

#include "moc_syllableguard.cpp"
