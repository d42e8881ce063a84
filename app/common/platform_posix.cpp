#include "app/common/platform.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <array>
#include <atomic>
#include <clocale>
#include <csignal>
#include <iostream>
#include <langinfo.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace {

std::atomic<int> caughtSignal = 0;

// A handler may do next to nothing, but it may write to a pipe that the event loop watches.
std::array<int, 2> signalPipe = {-1, -1};

void noteSignal(int number)
{
    if (caughtSignal.exchange(number) == 0 && write(signalPipe[1], "!", 1) != 1)
        _exit(EXIT_FAILURE);
}

} // namespace

void Platform::prepareThreads() {}

void Platform::prepareConsole()
{
    std::ios::sync_with_stdio(false);
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // Newer Qt would make this switch itself, and explain it at length on standard error.
    std::setlocale(LC_ALL, "");
    if (qstrcmp(nl_langinfo(CODESET), "UTF-8") != 0)
        qputenv("LC_ALL", "C.UTF-8");
}

bool Platform::ownsConsole()
{
    return false;
}

void Platform::prepareWindow()
{
#ifdef Q_OS_LINUX
    // GNOME tells of its dark setting through the desktop portal alone. Qt falls back on its usual
    // theme if the plugin for that is not installed.
    if (qgetenv("XDG_CURRENT_DESKTOP").contains("GNOME")
        && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORMTHEME"))
        qputenv("QT_QPA_PLATFORMTHEME", "xdgdesktopportal");
#endif
}

bool Platform::meansNoDisplay(const QString &warning)
{
    return warning.contains(u"could not connect to display") || warning.contains(u"wl_display");
}

void Platform::catchTermination()
{
    if (pipe(signalPipe.data()) != 0)
        return;
    auto *notifier =
        new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, [notifier] {
        notifier->setEnabled(false);
        QCoreApplication::exit();
    });
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        // A signal that was ignored, as under nohup, stays ignored.
        if (std::signal(number, noteSignal) == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
}

bool Platform::isTerminating()
{
    return caughtSignal != 0;
}

void Platform::finishTermination()
{
    if (!isTerminating())
        return;
    std::signal(caughtSignal, SIG_DFL);
    std::raise(caughtSignal);
}

Keyboard Platform::keyboard()
{
#ifdef Q_OS_MACOS
    return Keyboard::mac();
#else
    // Under X11, Qt misses a repeat if its press has not arrived when the release is read.
    return {.letterPlaces = Keyboard::lettersFrom(24), .hidesRepeats = true};
#endif
}

QStringList Platform::hangulFamilies()
{
#ifdef Q_OS_MACOS
    return {u"Apple SD Gothic Neo"_s};
#else
    return {u"Noto Sans CJK KR"_s, u"Noto Sans KR"_s, u"NanumBarunGothic"_s,
            u"나눔바른고딕"_s,     u"NanumGothic"_s,  u"나눔고딕"_s};
#endif
}

QString Platform::hangulFontPackage()
{
#ifdef Q_OS_LINUX
    return u"fonts-noto-cjk"_s;
#else
    return {};
#endif
}
