#include "app/desktop/appearance.h"

#include "app/common/platform.h"
#include "model/errors.h"
#include "views/style/colors.h"
#include "views/style/gamestyle.h"

#include <QApplication>
#include <QFontDatabase>
#include <QStyleHints>

namespace {

std::optional<QString> hangulFamily()
{
    const QStringList installed = QFontDatabase::families(QFontDatabase::Korean);
    const QStringList preferred =
        QStringList(QApplication::font().family()) + Platform::hangulFamilies();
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

Appearance::Appearance(Settings &settings, QObject *parent)
    : QObject(parent)
    , m_settings(settings)
    , m_startedDark(Colors::isDark(QApplication::palette()))
    , m_hasHangulFont(chooseFont())
{
    QApplication::setStyle(new GameStyle);
    QApplication::setCursorFlashTime(0); // A blinking caret would wake an idle game.
    if (!m_hasHangulFont)
        settings.setLanguageForThisRun(Language::English);
    applyLanguage();
    applyTheme();
    connect(&settings, &Settings::languageChanged, this, &Appearance::applyLanguage);
    connect(&settings, &Settings::themeChanged, this, &Appearance::applyTheme);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            &Appearance::applyTheme);
#endif
}

QString Appearance::missingFontText()
{
    const QString package = Platform::hangulFontPackage();
    const QString advice = package.isEmpty()
                               ? tr("For Korean, add that language in the system's settings.")
                               : tr("For Korean, install the package %1.").arg(package);
    return errorLine(tr("No Hangul font was found, so the game is in English.") + u' ' + advice);
}

void Appearance::applyLanguage()
{
    m_translator.use(m_settings.language());
}

void Appearance::applyTheme()
{
    const Theme theme = m_settings.theme();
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
