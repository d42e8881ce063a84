#pragma once

#include "model/text/preferences.h"

#include <functional>

class QObject;

/// What only the window program needs of the operating system, in one file for each family of them.
namespace System {

/// Starts playing a WAV file, or does nothing if it cannot. Call this and silence() from one thread
/// only. They may hold it up for as long as a sound server stalls.
void playSound(const QString &file);

/// Cuts off whatever is playing, if the driver can. libcanberra's ALSA driver, which plays where
/// libcanberra-pulse is not installed, finishes a sound that it has begun.
void silence();

/// Never waits. If the desktop gives no answer, `then` is not called.
void askForPreferences(QObject *context,
                       const std::function<void(const DesktopPreferences &)> &then);

} // namespace System
