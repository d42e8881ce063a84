#pragma once

#include <QPalette>

#include <optional>

/// Every colour that text is drawn in or on. A test holds each pair to a contrast of 4.5:1.
namespace Colors {

// The game keeps its own colours in palette roles that it does not otherwise use, so that one
// QApplication::setPalette() changes the theme.
inline constexpr QPalette::ColorRole muted = QPalette::PlaceholderText;
inline constexpr QPalette::ColorRole error = QPalette::BrightText;
inline constexpr QPalette::ColorRole success = QPalette::LinkVisited;
inline constexpr QPalette::ColorRole border = QPalette::Mid;

QPalette lightPalette();
QPalette darkPalette();

/// The game's roles in the two colours of a contrast theme.
QPalette contrastPalette(const QColor &ground, const QColor &text);

/// The same for a desktop that does not say that it has one, if its colours leave no doubt.
std::optional<QPalette> highContrastPalette(const QPalette &system);
bool isDark(const QPalette &palette);

// The bridge has the same colours by day and by night.
inline constexpr QColor glass(0xc9, 0xec, 0xff);
inline constexpr QColor girder(0x27, 0x34, 0x4f);
inline constexpr QColor heldTile(0x0b, 0x7f, 0x76);
inline constexpr QColor brokenTile(0xc2, 0x37, 0x26);
inline constexpr QColor badLuck(0x5b, 0x66, 0x85);
inline constexpr QColor mark(0xff, 0xff, 0xff);
inline constexpr QColor gold(0xff, 0xd1, 0x66);
inline constexpr QColor ink(0x14, 0x20, 0x33);
inline constexpr QColor columnNumber(0xdc, 0xea, 0xfa);

/// Of a party's seat, counted from 0. Text on it is ink.
QColor ofSeat(int seat);

QColor mixed(const QColor &from, const QColor &to, float share);
QColor withAlpha(QColor color, int alpha);

} // namespace Colors
