#pragma once

#include "model/text/keyboard.h"

#include <QKeyEvent>

bool isEnterKey(const QKeyEvent &event);
bool pressesButtons(const QKeyEvent &event);
bool isLetterKey(const QKeyEvent &event);

/// Ctrl, Alt or Meta is held.
bool isChord(const QKeyEvent &event);

/// Whether keys are text, or menu mnemonics, to `widget`, which may be null.
bool takesTyping(const QWidget *widget);

/// The event's key. For a letter of another script, that is the Latin letter in its place.
Qt::Key latinKeyOf(const QKeyEvent &event, const Keyboard &keyboard);
