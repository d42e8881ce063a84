#pragma once

#include <functional>

class QWidget;

/// Calls `retranslate` whenever the language changes, for as long as `widget` lives.
void onLanguageChange(QWidget *widget, std::function<void()> retranslate);
