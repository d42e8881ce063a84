#pragma once

#include <QRect>

class QWidget;

/// The one scale of text, controls, spacing and the board. It lives in the application's font,
/// whose size follows the window's. Lengths in forms and in code are meant for text of 14 pixels.
namespace Scale {

inline constexpr int designTextSize = 14;

/// `preferred` is the size of the system's text. It is kept to wherever the window has room.
int textSizeFor(QSize window, int preferred);

QSize smallestWindow();
QSize usualWindow(int preferredTextSize);

/// `window`, shrunk and moved until all of it, and a title bar, lie in `screen`.
QRect keptOnScreen(const QRect &window, const QRect &screen);

qreal factor();
int of(qreal length);

/// Scales a widget's size limits and its layout's gaps, from what they were at the first call.
void apply(QWidget &widget);

} // namespace Scale
