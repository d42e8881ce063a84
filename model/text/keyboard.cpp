#include "model/text/keyboard.h"

namespace {

/// `letters` has a space for each code that is no letter's.
QHash<quint32, Qt::Key> numberedFrom(quint32 first, QStringView letters)
{
    QHash<quint32, Qt::Key> keys;
    for (quint32 place = 0; place < letters.size(); ++place) {
        if (letters[place] != u' ')
            keys.insert(first + place, static_cast<Qt::Key>(letters[place].unicode()));
    }
    return keys;
}

} // namespace

QHash<quint32, Qt::Key> Keyboard::lettersFrom(quint32 codeOfQ)
{
    return numberedFrom(codeOfQ, u"QWERTYUIOP    ASDFGHJKL     ZXCVBNM");
}

Keyboard Keyboard::mac()
{
    return {.letterPlaces = numberedFrom(0, u"ASDFHGZXCV BQWERYT             OU IP LJ K    NM"),
            .placesAreVirtualKeys = true,
            .fullScreenKey = Qt::META | Qt::CTRL | Qt::Key_F,
            .muteKey = Qt::CTRL | Qt::SHIFT | Qt::Key_M};
}
