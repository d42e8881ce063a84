#include "app/common/platform.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <clocale>
#include <csignal>
#include <langinfo.h>
#endif

void Platform::prepareConsole()
{
#ifdef Q_OS_WIN
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
#else
    std::signal(SIGPIPE, SIG_IGN);
    // Newer Qt would make this switch itself, and explain it at length on standard error.
    std::setlocale(LC_ALL, "");
    if (qstrcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        qputenv("LC_ALL", "C.UTF-8");
#endif
}

QHash<quint32, Command> Platform::commandScanCodes()
{
#if defined(Q_OS_WIN)
    return {{22, Command::Up}, {32, Command::Down}, {19, Command::Retry}, {16, Command::Quit}};
#elif defined(Q_OS_MACOS)
    return {}; // Qt reports no scan codes there.
#else
    return {{30, Command::Up}, {40, Command::Down}, {27, Command::Retry}, {24, Command::Quit}};
#endif
}
