#pragma once

#include <QString>

class QWidget;

/// Has a screen reader speak `text`, without moving the focus or showing anything.
void announce(QWidget &source, const QString &text);

/// When a list or a table gets the focus, Qt names only the view. This has a screen reader told of
/// its current item too, for as long as `window` lives.
void announceCurrentItems(QWidget *window);
