#pragma once

#include "model/rules/command.h"

#include <QList>
#include <QString>

/// Turns typed text into values, for the window and the console alike. Each parser throws
/// InvalidInput for text that it does not take.
namespace Input {

/// Drops invisible format characters and surrounding white space, and folds full-width forms to
/// ASCII.
QString cleaned(QString text);

int length(const QString &text);

/// U or D.
Command move(const QString &text);

/// R or Q.
Command answer(const QString &text);

/// One or more of U and D.
QList<Lane> pattern(const QString &text);

/// The capital on the key that types `jamo` in Hangul mode.
std::optional<QChar> keyOfJamo(QChar jamo);

} // namespace Input
