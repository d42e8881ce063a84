#pragma once

#include <QHash>

/// What the views have to know of the system's keyboard.
struct Keyboard
{
    /// For a PC keyboard, which numbers each row from the left. `codeOfQ` says where it begins.
    static QHash<quint32, Qt::Key> lettersFrom(quint32 codeOfQ);

    /// A Mac's, whose keys Qt reports by their virtual codes, and with no scan code. F11 and
    /// ⌘M are the system's there. Qt calls ⌘ CTRL, and the Control key META.
    static Keyboard mac();

    /// By native scan code, the letter that a US keyboard has in that place.
    QHash<quint32, Qt::Key> letterPlaces;
    bool placesAreVirtualKeys = false;

    /// A held key may come as a release and a press with one timestamp, not marked as a repeat.
    bool hidesRepeats = false;

    QKeyCombination fullScreenKey = Qt::Key_F11;
    QKeyCombination muteKey = Qt::CTRL | Qt::Key_M;
};
