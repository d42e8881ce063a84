#pragma once

#include "model/keyboard.h"

#include <QStringList>

/// All the code that differs between operating systems. Only the Linux branches have been run.
namespace Platform {

/// Makes the process speak UTF-8, and a closed pipe a failed write instead of a fatal signal. Call
/// it before there is a QCoreApplication.
void prepareConsole();

/// Call it before there is a QApplication.
void prepareWindow();

/// Whether a warning of Qt's, on starting, says that there is no display to use.
bool meansNoDisplay(const QString &warning);

/// Has SIGTERM, SIGHUP and SIGINT end the event loop instead of the process, so that no save is cut
/// in half. Needs a QCoreApplication.
void catchTermination();
bool isTerminating();

/// If a signal was caught, lets it end the process now, as its sender expects.
void finishTermination();

Keyboard keyboard();

/// The font families to look for, the best first. A Korean locale lists some by another name.
QStringList hangulFamilies();

/// What to install where there is no Hangul font; empty if the system has no such package.
QString hangulFontPackage();

} // namespace Platform
