#pragma once

#include <QtGlobal>

/// Marks what is kept only for programs written against earlier releases. To them it is nothing.
/// The project's own targets define BRIDGE_OWN_CODE, and there any use of it stops the build.
#ifdef BRIDGE_OWN_CODE
#define BRIDGE_KEPT [[deprecated("only for programs written against earlier releases")]]
#else
#define BRIDGE_KEPT
#endif

/// Between these two, kept code is defined, and may use other kept code.
#define BRIDGE_BEGIN_KEPT QT_WARNING_PUSH QT_WARNING_DISABLE_DEPRECATED
#define BRIDGE_END_KEPT QT_WARNING_POP
