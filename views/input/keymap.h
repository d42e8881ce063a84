#pragma once

#include "model/rules/errors.h"
#include "model/text/preferences.h"

#include <QCoreApplication>
#include <QKeySequence>

/// Which keys request which command. The shortcuts, the fallback for other layouts and the help all
/// come from here.
class KeyMap
{
    Q_DECLARE_TR_FUNCTIONS(KeyMap)

public:
    /// Leaves out any second key that setSecondKey() would refuse.
    explicit KeyMap(const SecondKeys &secondKeys = {});

    const SecondKeys &secondKeys() const { return m_secondKeys; }
    Refusal setSecondKey(Command command, std::optional<Qt::Key> key);

    /// The letter comes first.
    QList<Qt::Key> keysOf(Command command) const;
    std::optional<Command> commandOf(Qt::Key key) const;

    QList<QKeySequence> shortcutsOf(Command command) const;

    /// The keys as the help lists them: "U, ↑".
    QString keyNamesOf(Command command) const;
    static QString nameOf(Qt::Key key);
    static QString effectOf(Command command);

private:
    SecondKeys m_secondKeys;
};
