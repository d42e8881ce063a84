#pragma once

#include "model/text/keyboard.h"

#include <QStringList>

/// The code that differs between operating systems, in one file for each family of them. Sound and
/// the desktop's preferences are in app/desktop/system.h, so that the console program links
/// neither.
namespace Platform {

/// Call it before starting any thread.
void prepareThreads();

/// Makes the standard streams carry UTF-8 unchanged, and a closed pipe or a limit on file sizes a
/// failed write instead of a fatal signal. Call it before there is a QCoreApplication.
void prepareConsole();

/// Whether the console was opened for this process alone, and will close with it.
bool ownsConsole();

/// Call it before there is a QApplication.
void prepareWindow();

/// Whether a warning of Qt's, on starting, says that there is no display to use.
bool meansNoDisplay(const QString &warning);

/// Has a request to terminate end the event loop instead of the process, so that no save is cut in
/// half. Needs a QCoreApplication.
void catchTermination();
bool isTerminating();

/// If such a request was caught, lets it end the process now, as its sender expects.
void finishTermination();

Keyboard keyboard();

/// The font families to look for, the best first. A Korean locale lists some by another name.
QStringList hangulFamilies();

/// What to install where there is no Hangul font; empty if the system has no such package.
QString hangulFontPackage();

} // namespace Platform
