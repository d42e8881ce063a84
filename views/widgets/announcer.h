#pragma once

#include <QString>

class QWidget;

/// Has a screen reader speak `text`, without moving the focus or showing anything.
void announce(QWidget &source, const QString &text);
