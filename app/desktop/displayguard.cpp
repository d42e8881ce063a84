#include "app/desktop/displayguard.h"

#include "app/common/exitstatus.h"
#include "model/errors.h"

#include <QMutex>

#include <iostream>

namespace {

/// A message handler is a plain function, so what it needs has to be static.
struct Held
{
    QMutex mutex;
    std::string errorLine;
    std::string warnings;
    QtMessageHandler previousHandler = nullptr;
};

Held &held()
{
    static Held state;
    return state;
}

void holdMessage(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    const QMutexLocker locker(&held().mutex);
    if (type == QtFatalMsg) {
        std::cerr << held().errorLine << std::endl;
        std::_Exit(static_cast<int>(ExitStatus::Failure));
    }
    held().warnings += qFormatLogMessage(type, context, message).toStdString() + '\n';
}

} // namespace

void DisplayGuard::begin()
{
    const QString message =
        tr("There is no display to open a window on. To play in the terminal, run "
           "bridge-crossing-console.");
    held().errorLine = errorLine(message).toStdString();
    held().previousHandler = qInstallMessageHandler(holdMessage);
}

void DisplayGuard::end()
{
    qInstallMessageHandler(held().previousHandler);
    const QMutexLocker locker(&held().mutex);
    std::cerr << held().warnings;
}
