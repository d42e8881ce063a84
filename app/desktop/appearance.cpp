#include "app/desktop/appearance.h"

#include "model/errors.h"
#include "views/style/colors.h"
#include "views/style/gamestyle.h"

#include <QApplication>
#include <QFontDatabase>
#include <QStyleHints>

using namespace Qt::StringLiterals;

namespace {

std::optional<QString> hangulFamily()
{
    const QStringList installed = QFontDatabase::families(QFontDatabase::Korean);
    const QStringList preferred = {
        QApplication::font().family(), u"Noto Sans CJK KR"_s, u"Noto Sans KR"_s, u"Malgun Gothic"_s,
        u"Apple SD Gothic Neo"_s,      u"NanumBarunGothic"_s, u"NanumGothic"_s};
    for (const QString &family : preferred) {
        if (installed.contains(family))
            return family;
    }
    return installed.isEmpty() ? std::nullopt : std::optional(installed.first());
}

/// Naming a family that has Hangul spares Qt a slow search for fallbacks at the first paint.
bool chooseFont()
{
    constexpr qreal smallestPointSize = 10.5;
    const std::optional<QString> family = hangulFamily();
    QFont font = QApplication::font();
    if (family)
        font.setFamilies({*family});
    font.setPointSizeF(std::max(font.pointSizeF(), smallestPointSize));
    QApplication::setFont(font);
    return family.has_value();
}

} // namespace

Appearance::Appearance(Language language, Theme theme, QObject *parent)
    : QObject(parent)
    , m_startedDark(Colors::isDark(QApplication::palette()))
    , m_hasHangulFont(chooseFont())
{
    QApplication::setStyle(new GameStyle);
    QApplication::setCursorFlashTime(0); // A blinking caret would wake an idle game.
    setLanguage(language);
    setTheme(theme);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            [this] { setTheme(m_theme); });
#endif
}

QString Appearance::missingFontText()
{
    return errorLine(tr("No Hangul font was found, so the game is in English. For Korean, install "
                        "the package fonts-noto-cjk."));
}

void Appearance::setLanguage(Language language)
{
    m_language = m_hasHangulFont ? language : Language::English;
    m_translator.use(m_language);
}

void Appearance::setTheme(Theme theme)
{
    m_theme = theme;
    const bool dark = theme == Theme::System ? isSystemDark() : theme == Theme::Dark;
    QApplication::setPalette(dark ? Colors::darkPalette() : Colors::lightPalette());
}

bool Appearance::isSystemDark() const
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme();
    if (scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    return m_startedDark;
}
