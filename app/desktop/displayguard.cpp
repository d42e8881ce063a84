#include "app/desktop/displayguard.h"

#include "app/common/options.h"
#include "app/common/platform.h"
#include "model/text/texts.h"

#include <QDebug>
#include <QMutex>

#include <iostream>

namespace {

/// A message handler is a plain function, so what it needs has to be static.
struct Held
{
    QMutex mutex;
    QString noDisplay;
    QString noWindow;
    QString reason; ///< The first thing that Qt has said.
    QStringList warnings;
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
    if (type != QtDebugMsg && (held().reason.isEmpty() || Platform::meansNoDisplay(message)))
        held().reason = message.simplified();
    if (type == QtFatalMsg) {
        const QString line = Platform::meansNoDisplay(held().reason)
                                 ? held().noDisplay
                                 : held().noWindow + u' ' + held().reason;
        std::cerr << line.toStdString() << std::endl;
        std::_Exit(static_cast<int>(ExitStatus::Failure));
    }
    held().warnings.append(qFormatLogMessage(type, context, message));
}

} // namespace

void DisplayGuard::begin()
{
    const QString message =
        tr("There is no display to open a window on. To play in the terminal, run "
           "bridge-crossing-console.");
    held().noDisplay = errorLine(message);
    held().noWindow = errorLine(tr("The window could not be opened."));
    held().previousHandler = qInstallMessageHandler(holdMessage);
}

void DisplayGuard::end()
{
    qInstallMessageHandler(held().previousHandler);
    const QMutexLocker locker(&held().mutex);
    for (const QString &warning : std::as_const(held().warnings))
        qWarning().noquote() << warning;
}
