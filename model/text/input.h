#pragma once

#include "model/match/bridgecode.h"
#include "model/rules/errors.h"

#include <QList>
#include <QString>

namespace Errors {
inline constexpr Error NotAMove{QT_TRANSLATE_NOOP("Errors", "Enter U (up) or D (down).")};
inline constexpr Error NotAnAnswer{QT_TRANSLATE_NOOP("Errors", "Enter R (retry) or Q (quit).")};
inline constexpr Error LowerCaseMove{QT_TRANSLATE_NOOP("Errors", "Enter a capital U or D.")};
inline constexpr Error LowerCaseAnswer{QT_TRANSLATE_NOOP("Errors", "Enter a capital R or Q.")};
inline constexpr Error HangulMove{QT_TRANSLATE_NOOP(
    "Errors", "The keyboard is in Hangul mode. Press the 한/영 key, then enter U or D.")};
inline constexpr Error HangulAnswer{QT_TRANSLATE_NOOP(
    "Errors", "The keyboard is in Hangul mode. Press the 한/영 key, then enter R or Q.")};
inline constexpr Error BadCode{
    QT_TRANSLATE_NOOP("Errors", "That is not a valid code. Check its eight characters.")};
inline constexpr Error HangulCode{QT_TRANSLATE_NOOP(
    "Errors", "The code was typed in Hangul mode. Press the 한/영 key and type it again.")};
inline constexpr Error SeveralCodes{
    QT_TRANSLATE_NOOP("Errors", "The text holds several codes. Enter just one.")};
inline constexpr Error NewerCode{
    QT_TRANSLATE_NOOP("Errors", "That code needs a newer version of the game.")};
} // namespace Errors

/// What a pasted text can be. A field that takes one kind also takes those before it.
enum class PasteKind { Nothing, Number, NameOrCode, Chat };

/// Turns typed text into values, for the window and the console alike. Each parser throws
/// InvalidInput for text that it does not take.
namespace Input {

/// A message that was cut short can end in half an emoji, and no pattern matches anything in such a
/// text. This puts a question mark in the half's place.
QString mended(const QString &text);

/// With whole syllables, where a system has delivered Hangul as separate letters.
QString composed(const QString &text);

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

/// A code as people type it, or the only one in a longer text.
BridgeCode code(const QString &text);

/// Whether a text without a valid code was probably meant to be one, or to hold one.
bool resemblesCode(const QString &text);

PasteKind kindOf(const QString &pasted);

/// The capital on the key that types `jamo` in Hangul mode.
std::optional<QChar> keyOfJamo(QChar jamo);

} // namespace Input
