#pragma once

#include "model/text/input.h"

class QAction;
class QWidget;

/// A field with the focus would take any Ctrl+V. This gives `paste` the ones that are more than the
/// field is for, and the empty ones, for it to explain.
void passOnPastes(QWidget *field, PasteKind mostItTakes, QAction *paste);
