#include "views/style/colors.h"

#include <array>
#include <cmath>

namespace {

struct Scheme
{
    QColor window, surface, stripe, border, text, muted, disabled;
    QColor accent, onAccent, error, success;
};

QPalette paletteOf(const Scheme &scheme)
{
    QPalette palette(scheme.surface, scheme.window);
    for (const auto role : {QPalette::Base, QPalette::Button, QPalette::ToolTipBase})
        palette.setColor(role, scheme.surface);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, scheme.disabled);
    }
    palette.setColor(QPalette::Disabled, QPalette::Button, scheme.stripe);
    palette.setColor(QPalette::AlternateBase, scheme.stripe);
    palette.setColor(QPalette::Highlight, scheme.accent);
    palette.setColor(QPalette::HighlightedText, scheme.onAccent);
    palette.setColor(QPalette::Link, scheme.accent);
    palette.setColor(Colors::border, scheme.border);
    palette.setColor(Colors::muted, scheme.muted);
    palette.setColor(Colors::error, scheme.error);
    palette.setColor(Colors::success, scheme.success);
    return palette;
}

} // namespace

QPalette Colors::lightPalette()
{
    return paletteOf({.window = 0xf5f7fa,
                      .surface = 0xffffff,
                      .stripe = 0xebeef3,
                      .border = 0xbdc6d4,
                      .text = 0x17202e,
                      .muted = 0x525e72,
                      .disabled = 0x636c7b,
                      .accent = 0x1f5fcc,
                      .onAccent = 0xffffff,
                      .error = 0xb9251c,
                      .success = 0x096f66});
}

QPalette Colors::darkPalette()
{
    return paletteOf({.window = 0x151b25,
                      .surface = 0x222b3a,
                      .stripe = 0x1b222e,
                      .border = 0x46536a,
                      .text = 0xe9eef6,
                      .muted = 0xa6b2c5,
                      .disabled = 0x929daf,
                      .accent = 0x7ab0ff,
                      .onAccent = 0x0b1422,
                      .error = 0xff958c,
                      .success = 0x5fd9c4});
}

std::optional<QPalette> Colors::highContrastPalette(const QPalette &system)
{
    const QColor ground = system.color(QPalette::Window);
    const QColor text = system.color(QPalette::WindowText);
    const bool onBlack = ground == Qt::black && text.value() >= 240;
    if (!onBlack && !(ground == Qt::white && text == Qt::black))
        return std::nullopt;
    return contrastPalette(ground, text);
}

QPalette Colors::contrastPalette(const QColor &ground, const QColor &text)
{
    return paletteOf({.window = ground,
                      .surface = ground,
                      .stripe = mixed(ground, text, 0.1F),
                      .border = text,
                      .text = text,
                      .muted = text,
                      .disabled = mixed(ground, text, 0.82F),
                      .accent = text,
                      .onAccent = ground,
                      .error = text,
                      .success = text});
}

bool Colors::isDark(const QPalette &palette)
{
    return palette.color(QPalette::Window).lightness()
           < palette.color(QPalette::WindowText).lightness();
}

QColor Colors::ofSeat(int seat)
{
    constexpr std::array<QRgb, 8> colors = {0xffd166, 0x7cc4ff, 0xff9ec4, 0x8be08f,
                                            0xff9a52, 0xc3a6ff, 0x62e3dc, 0xdcdcdc};
    return colors.at(seat);
}

QColor Colors::mixed(const QColor &from, const QColor &to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QColor Colors::withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}
