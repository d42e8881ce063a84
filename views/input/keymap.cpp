#include "views/input/keymap.h"

#include <array>

using namespace Qt::StringLiterals;

namespace {

struct Binding
{
    Command command;
    std::optional<Qt::Key> besideTheLetter;
    const char *effect;
};

constexpr std::array<Binding, allCommands.size()> bindings = {{
    {Command::Up, Qt::Key_Up, QT_TRANSLATE_NOOP("KeyMap", "Step on the upper tile")},
    {Command::Down, Qt::Key_Down, QT_TRANSLATE_NOOP("KeyMap", "Step on the lower tile")},
    {Command::Retry, {}, QT_TRANSLATE_NOOP("KeyMap", "Retry after a fall")},
    {Command::Quit, {}, QT_TRANSLATE_NOOP("KeyMap", "Quit after a fall")},
}};

QString nameOfKey(Qt::Key key)
{
    if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        return u"←↑→↓"_s.at(key - Qt::Key_Left);
    return QKeySequence(key).toString();
}

} // namespace

QMap<Command, QList<Qt::Key>> KeyMap::fixedKeys()
{
    QMap<Command, QList<Qt::Key>> keys;
    for (const Binding &binding : bindings) {
        keys[binding.command] = {static_cast<Qt::Key>(commandLetter(binding.command).unicode())};
        if (binding.besideTheLetter)
            keys[binding.command].append(*binding.besideTheLetter);
    }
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
        names.append(nameOfKey(key));
    return names.join(u", "_s);
}

QString KeyMap::effectOf(Command command)
{
    return tr(bindings.at(static_cast<size_t>(command)).effect);
}
