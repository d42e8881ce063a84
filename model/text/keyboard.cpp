#include "model/text/keyboard.h"

QHash<quint32, Qt::Key> Keyboard::lettersFrom(quint32 codeOfQ)
{
    constexpr QStringView rows = u"QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
    QHash<quint32, Qt::Key> letters;
    for (quint32 place = 0; place < rows.size(); ++place) {
        if (rows[place] != u' ')
            letters.insert(codeOfQ + place, static_cast<Qt::Key>(rows[place].unicode()));
    }
    return letters;
}
