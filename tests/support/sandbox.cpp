#include "tests/support/sandbox.h"

#include <QDir>

void Sandbox::enter()
{
    const QByteArray home = BUILD_DIR "/tests/home";
    for (const char *name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(name, home);
    qputenv("CANBERRA_DRIVER", "pulse");
    qputenv("PULSE_SERVER", "unix:" + home + "/no-sound");

    // A colon ends the plugin's option, so the file cannot be named with a drive's letter.
    QDir::setCurrent(BUILD_DIR "/tests");
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=screen.json");
    for (const char *name : {"QT_QPA_PLATFORMTHEME", "QT_IM_MODULE", "QT_IM_MODULES",
                             "QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI"})
        qunsetenv(name);

    // As CTest's. Five minutes are too few for the long monkey.
    qputenv("QTEST_FUNCTION_TIMEOUT", "1800000");

    // Offscreen on Windows, Qt finds no font by itself.
#if defined(WINE_FONTS)
    qputenv("QT_QPA_FONTDIR", WINE_FONTS);
#elif defined(Q_OS_WIN)
    qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "\\Fonts");
#endif
    qputenv("QT_ASSUME_STDERR_HAS_CONSOLE", "1");
}
