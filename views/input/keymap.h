#pragma once

#include "model/command.h"

#include <QCoreApplication>
#include <QKeySequence>
#include <QMap>

/// Which keys request which command. The shortcuts, the fallback for other layouts and the help all
/// come from here.
class KeyMap
{
    Q_DECLARE_TR_FUNCTIONS(KeyMap)

public:
    /// The letter comes first.
    QList<Qt::Key> keysOf(Command command) const { return m_keys.value(command); }
    std::optional<Command> commandOf(Qt::Key key) const;

    QList<QKeySequence> shortcutsOf(Command command) const;

    /// The keys as the help lists them: "U, ↑".
    QString keyNamesOf(Command command) const;
    static QString effectOf(Command command);

private:
    static QMap<Command, QList<Qt::Key>> fixedKeys();

    QMap<Command, QList<Qt::Key>> m_keys = fixedKeys();
};
