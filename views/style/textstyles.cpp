#include "views/style/textstyles.h"

#include "views/style/colors.h"
#include "views/style/scale.h"

#include <QApplication>
#include <QFontDatabase>
#include <QWidget>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace {

struct TextStyle
{
    QLatin1StringView name;
    qreal scale;
    bool bold = false;
    bool muted = false;
    bool fixedPitch = false;
    bool shaped = false;
};

// Few distinct sizes, since each one is a font to load before the first frame.
constexpr std::array textStyles = {
    TextStyle{.name = "banner"_L1, .scale = 2.3, .bold = true, .shaped = true},
    TextStyle{.name = "name"_L1, .scale = 1.15, .bold = true, .shaped = true},
    TextStyle{.name = "pill"_L1, .scale = 1, .bold = true, .shaped = true},
    TextStyle{.name = "title"_L1, .scale = 1.55, .bold = true},
    TextStyle{.name = "prompt"_L1, .scale = 1.15, .bold = true},
    TextStyle{.name = "strong"_L1, .scale = 1, .bold = true},
    TextStyle{.name = "muted"_L1, .scale = 1, .muted = true, .shaped = true},
    TextStyle{.name = "small"_L1, .scale = 0.86, .muted = true},
    TextStyle{.name = "map"_L1, .scale = 0.86, .muted = true, .fixedPitch = true},
};

/// The system's name may be of no installed font, and then Qt makes a slow search for one.
QFont fixedPitchFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    const QStringList wanted = {font.family(), u"Consolas"_s, u"DejaVu Sans Mono"_s};
    const QStringList installed = QFontDatabase::families();
    if (const auto family = std::ranges::find_first_of(wanted, installed); family != wanted.end())
        font.setFamilies({*family});
    return font;
}

} // namespace

void applyTextStyle(QWidget &widget)
{
    const QString name = widget.property("textStyle").toString();
    const auto style = std::find_if(textStyles.begin(), textStyles.end(),
                                    [&](const TextStyle &known) { return known.name == name; });
    if (style == textStyles.end())
        return;
    QFont font = style->fixedPitch ? fixedPitchFont() : QApplication::font();
    font.setPixelSize(Scale::of(Scale::designTextSize * style->scale));
    font.setBold(style->bold);
    if (style->fixedPitch) // Twenty columns are 81 characters, most of them spaces.
        font.setLetterSpacing(QFont::PercentageSpacing, 86);
    // Preparing to shape a CJK font is slow, and is done again for each size. Only the styles that
    // show players' names ask for it, because emoji need it.
    font.setStyleStrategy(style->shaped ? QFont::PreferDefault : QFont::PreferNoShaping);
    widget.setFont(font);
    if (style->muted)
        widget.setForegroundRole(Colors::muted);
}
