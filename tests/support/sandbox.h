#pragma once

#include <QTest>

/// Keeps a test program away from the user's own data, settings, screen, clipboard and speaker,
/// whether CTest or an IDE has started it.
namespace Sandbox {

/// Call it before there is a QCoreApplication.
void enter();

/// Whether the system's usual places for data and settings are moved too. macOS and Windows have no
/// variable for that, and under Wine the whole system is the build's own.
#if defined(Q_OS_LINUX) || defined(WINE_FONTS)
inline constexpr bool hasOwnHome = true;
#else
inline constexpr bool hasOwnHome = false;
#endif

} // namespace Sandbox

/// For a test that uses those places. A file dialog does, to remember its folder.
#define SKIP_WITHOUT_OWN_HOME()                                                                    \
    if (!Sandbox::hasOwnHome)                                                                      \
    QSKIP("Not run for want of a way to keep it from the user's own settings")
