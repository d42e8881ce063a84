#pragma once

#include "model/command.h"

#include <QHash>

/// All the code that differs between operating systems. Only the Linux branches have been run.
namespace Platform {

/// Makes the process speak UTF-8, and a closed pipe a failed write instead of a fatal signal. Call
/// it before there is a QCoreApplication.
void prepareConsole();

/// The native scan codes of the keys that are U, D, R and Q on a US keyboard.
QHash<quint32, Command> commandScanCodes();

} // namespace Platform
