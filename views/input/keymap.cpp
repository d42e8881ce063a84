#include "views/input/keymap.h"

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace {

struct Binding
{
    Qt::Key letter;
    std::optional<Qt::Key> arrow;
    const char *effect;
};

Binding bindingOf(Command command)
{
    switch (command) {
    case Command::Up:
        return {Qt::Key_U, Qt::Key_Up, QT_TRANSLATE_NOOP("KeyMap", "Step on the upper tile")};
    case Command::Down:
        return {Qt::Key_D, Qt::Key_Down, QT_TRANSLATE_NOOP("KeyMap", "Step on the lower tile")};
    case Command::Retry:
        return {Qt::Key_R, {}, QT_TRANSLATE_NOOP("KeyMap", "Retry after a fall")};
    case Command::Quit:
        return {Qt::Key_Q, {}, QT_TRANSLATE_NOOP("KeyMap", "Quit after a fall")};
    }
    Q_UNREACHABLE();
}

constexpr std::array reservedKeys = {
    Qt::Key_Return,  Qt::Key_Enter, Qt::Key_Space,   Qt::Key_Escape, Qt::Key_Tab,
    Qt::Key_Backtab, Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt,    Qt::Key_Meta,
    Qt::Key_Menu,    Qt::Key_F1,    Qt::Key_F10,     Qt::Key_F11,    Qt::Key_unknown};

} // namespace

KeyMap::KeyMap(const SecondKeys &secondKeys)
{
    for (const Command command : secondKeys.keys())
        setSecondKey(command, secondKeys[command]);
}

std::optional<Error> KeyMap::setSecondKey(Command command, std::optional<Qt::Key> key)
{
    if (!key) {
        m_secondKeys.remove(command);
        return {};
    }
    if (std::ranges::count(reservedKeys, *key) > 0)
        return Errors::KeyReserved;
    if (*key >= Qt::Key_AltGr
        && *key <= Qt::Key_Dead_Longsolidusoverlay) // Dead and input-method keys.
        return Errors::KeyUnusable;
    if (commandOf(*key) && m_secondKeys.value(command) != key)
        return Errors::KeyTaken;
    m_secondKeys.insert(command, *key);
    return {};
}

QList<Qt::Key> KeyMap::keysOf(Command command) const
{
    const Binding binding = bindingOf(command);
    QList<Qt::Key> keys = {binding.letter};
    if (binding.arrow)
        keys.append(*binding.arrow);
    if (m_secondKeys.contains(command))
        keys.append(m_secondKeys[command]);
    return keys;
}

std::optional<Command> KeyMap::commandOf(Qt::Key key) const
{
    for (const Command command : allCommands) {
        if (keysOf(command).contains(key))
            return command;
    }
    return std::nullopt;
}

QList<QKeySequence> KeyMap::shortcutsOf(Command command) const
{
    QList<QKeySequence> shortcuts;
    for (const Qt::Key key : keysOf(command)) {
        shortcuts.append(key);
        if (key >= Qt::Key_A && key <= Qt::Key_Z) // Shift+U does not match U.
            shortcuts.append(Qt::SHIFT | key);
    }
    return shortcuts;
}

QString KeyMap::keyNamesOf(Command command) const
{
    QStringList names;
    for (const Qt::Key key : keysOf(command))
        names.append(nameOf(key));
    return names.join(u", "_s);
}

QString KeyMap::nameOf(Qt::Key key)
{
    if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        return u"←↑→↓"_s.at(key - Qt::Key_Left);
    return QKeySequence(key).toString(); // As on the key, whatever the language.
}

QString KeyMap::nameOf(const QKeySequence &shortcut)
{
    return shortcut.toString(QKeySequence::NativeText);
}

QString KeyMap::effectOf(Command command)
{
    return tr(bindingOf(command).effect);
}
