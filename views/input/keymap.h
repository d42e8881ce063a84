#pragma once

#include "model/rules/errors.h"
#include "model/text/preferences.h"

#include <QCoreApplication>
#include <QKeySequence>

namespace Errors {
inline constexpr Error KeyTaken{
    QT_TRANSLATE_NOOP("Errors", "That key already does something else. Choose another.")};
inline constexpr Error KeyReserved{
    QT_TRANSLATE_NOOP("Errors", "That key is needed to work the window. Choose another.")};
inline constexpr Error KeyUnusable{
    QT_TRANSLATE_NOOP("Errors", "That key types nothing by itself. Choose another.")};
} // namespace Errors

/// Which keys request which command. The shortcuts, the fallback for other layouts and the help all
/// come from here.
class KeyMap
{
    Q_DECLARE_TR_FUNCTIONS(KeyMap)

public:
    /// Leaves out any second key that setSecondKey() would refuse.
    explicit KeyMap(const SecondKeys &secondKeys = {});

    const SecondKeys &secondKeys() const { return m_secondKeys; }
    std::optional<Error> setSecondKey(Command command, std::optional<Qt::Key> key);

    /// The letter comes first.
    QList<Qt::Key> keysOf(Command command) const;
    std::optional<Command> commandOf(Qt::Key key) const;

    QList<QKeySequence> shortcutsOf(Command command) const;

    /// The keys as the help lists them: "U, ↑".
    QString keyNamesOf(Command command) const;
    static QString nameOf(Qt::Key key);
    /// As this system spells it: ⌘V on a Mac, for Ctrl+V.
    static QString nameOf(const QKeySequence &shortcut);
    static QString effectOf(Command command);

private:
    SecondKeys m_secondKeys;
};
