#include "app/common/platform.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <clocale>
#include <csignal>
#include <langinfo.h>
#endif

using namespace Qt::StringLiterals;

namespace {

/// `firstCode` is that of Q. PC keyboards number each row from the left.
[[maybe_unused]] QHash<quint32, Qt::Key> lettersFrom(quint32 firstCode)
{
    constexpr QStringView rows = u"QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
    QHash<quint32, Qt::Key> letters;
    for (quint32 place = 0; place < rows.size(); ++place) {
        if (rows[place] != u' ')
            letters.insert(firstCode + place, static_cast<Qt::Key>(rows[place].unicode()));
    }
    return letters;
}

} // namespace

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

Keyboard Platform::keyboard()
{
#if defined(Q_OS_WIN)
    return {.letterPlaces = lettersFrom(16)};
#elif defined(Q_OS_MACOS)
    return {}; // Qt reports no scan codes there.
#else
    // Under X11, Qt misses a repeat if its press has not arrived when the release is read.
    return {.letterPlaces = lettersFrom(24), .hidesRepeats = true};
#endif
}

QStringList Platform::hangulFamilies()
{
#if defined(Q_OS_WIN)
    return {u"Malgun Gothic"_s};
#elif defined(Q_OS_MACOS)
    return {u"Apple SD Gothic Neo"_s};
#else
    return {u"Noto Sans CJK KR"_s, u"Noto Sans KR"_s, u"NanumBarunGothic"_s, u"NanumGothic"_s};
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
