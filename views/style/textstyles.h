#pragma once

class QWidget;

/// Sets the font and colour that a widget's `textStyle` property names in its form: banner, name,
/// pill, title, prompt, strong, muted, small or map. Sizes follow the application's font.
void applyTextStyle(QWidget &widget);
