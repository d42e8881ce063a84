#include "views/input/keyevents.h"

#include "model/text/input.h"

#include <QAbstractSpinBox>
#include <QLineEdit>
#include <QMenuBar>

namespace {

QChar characterOf(const QKeyEvent &event)
{
    if (!event.text().isEmpty())
        return event.text().front();
    return event.key() <= 0xffff ? QChar(event.key()) : QChar();
}

bool isOfAnotherScript(const QKeyEvent &event)
{
    return characterOf(event).script() > QChar::Script_Latin;
}

} // namespace

bool isEnterKey(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

bool pressesButtons(const QKeyEvent &event)
{
    return isEnterKey(event) || event.key() == Qt::Key_Space;
}

bool isLetterKey(const QKeyEvent &event)
{
    return characterOf(event).isLetter() || isOfAnotherScript(event);
}

bool isChord(const QKeyEvent &event)
{
    return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

bool takesTyping(const QWidget *widget)
{
    return qobject_cast<const QLineEdit *>(widget) || qobject_cast<const QAbstractSpinBox *>(widget)
           || qobject_cast<const QMenuBar *>(widget);
}

Qt::Key latinKeyOf(const QKeyEvent &event, const Keyboard &keyboard)
{
    const auto key = static_cast<Qt::Key>(event.key());
    // An input method that has taken the key leaves neither a name nor a text.
    const bool nameless = (key == Qt::Key_unknown || event.key() == 0) && event.text().isEmpty();
    if (!isOfAnotherScript(event) && !nameless)
        return key;
    if (keyboard.placesAreVirtualKeys)
        return keyboard.letterPlaces.value(event.nativeVirtualKey(), key);
    if (event.nativeScanCode() != 0)
        return keyboard.letterPlaces.value(event.nativeScanCode(), key);
    // Only without a place is a jamo taken for its key, which is right for the two-set layout
    // alone.
    const std::optional<QChar> letter = Input::keyOfJamo(characterOf(event));
    return letter ? static_cast<Qt::Key>(letter->unicode()) : key;
}
