#pragma once

#include <QCoreApplication>

/// QApplication aborts when it finds no display or no plugin. Between begin() and end(), that
/// becomes one [ERROR] line and exit status 1.
class DisplayGuard
{
    Q_DECLARE_TR_FUNCTIONS(DisplayGuard)

public:
    /// Words the line at once, in the current language.
    static void begin();

    /// Passes on the warnings that were held back.
    static void end();
};
