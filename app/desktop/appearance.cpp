#include "app/desktop/appearance.h"

#include "app/common/platform.h"
#include "model/text/texts.h"
#include "views/style/colors.h"
#include "views/style/gamestyle.h"
#include "views/style/scale.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPixmapCache>
#include <QScreen>
#include <QStyleHints>
#include <QThreadPool>

#include <algorithm>

namespace {

/// Naming a family that has Hangul spares Qt a slow search for fallbacks at the first paint.
bool chooseFont()
{
    QFont font = QApplication::font();
    const auto family =
        Appearance::bestFamily(QFontDatabase::families(QFontDatabase::Korean), font.family());
    if (family)
        font.setFamilies({*family});
    QApplication::setFont(font);
    return family.has_value();
}

int systemTextSize()
{
    constexpr qreal pointsPerInch = 72;
    const QFont font = QApplication::font();
    const qreal pixels =
        font.pointSizeF() * QApplication::primaryScreen()->logicalDotsPerInchY() / pointsPerInch;
    return font.pixelSize() > 0 ? font.pixelSize() : qRound(pixels);
}

/// Each of these would wake an idle game: the blinking caret, the clean-up of the style's pictures,
/// and the expiry of the threads on which Qt paints large areas.
void stopIdleTimers()
{
    QApplication::setCursorFlashTime(0);
    QPixmapCache::setCacheLimit(0);
    QThreadPool::globalInstance()->setExpiryTimeout(-1);
}

} // namespace

Appearance::Appearance(Settings &settings, QObject *parent)
    : QObject(parent)
    , m_settings(settings)
    , m_startedDark(Colors::isDark(QApplication::palette()))
    , m_highContrast(Colors::highContrastPalette(QApplication::palette()))
    , m_systemTextSize(systemTextSize())
    , m_hasHangulFont(chooseFont())
{
    QApplication::setStyle(new GameStyle);
    // Scale now, so that the first widgets load no font of a size that is never used.
    fitTo(usualWindowSize());
    stopIdleTimers();
    if (!m_hasHangulFont)
        settings.setLanguageForThisRun(Language::English);
    applyLanguage();
    applyTheme();
    connect(&settings, &Settings::languageChanged, this, &Appearance::applyLanguage);
    connect(&settings, &Settings::themeChanged, this, &Appearance::applyTheme);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            &Appearance::applyTheme, Qt::QueuedConnection);
#endif
}

Appearance::~Appearance()
{
    GameStyle::setTextSize(m_systemTextSize);
}

std::optional<QString> Appearance::bestFamily(QStringList withHangul, const QString &systemFamily)
{
    for (const QString &family : QStringList(systemFamily) + Platform::hangulFamilies()) {
        if (withHangul.contains(family))
            return family;
    }
    // Unifont has every character, as a coarse bitmap.
    std::stable_partition(withHangul.begin(), withHangul.end(),
                          [](const QString &family) { return !family.contains(u"Unifont"); });
    return withHangul.isEmpty() ? std::nullopt : std::optional(withHangul.first());
}

QSize Appearance::usualWindowSize() const
{
    return Scale::usualWindow(m_systemTextSize);
}

void Appearance::fitTo(QSize window) const
{
    GameStyle::setTextSize(Scale::textSizeFor(window, m_systemTextSize));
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
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // For what the system draws, such as the title bar on Windows.
    QApplication::styleHints()->setColorScheme(theme == Theme::System ? Qt::ColorScheme::Unknown
                                               : theme == Theme::Dark ? Qt::ColorScheme::Dark
                                                                      : Qt::ColorScheme::Light);
#endif
    if (const auto contrast = desktopContrast(); contrast && theme == Theme::System)
        return QApplication::setPalette(*contrast);
    const bool dark = theme == Theme::System ? isSystemDark() : theme == Theme::Dark;
    QApplication::setPalette(dark ? Colors::darkPalette() : Colors::lightPalette());
}

std::optional<QPalette> Appearance::desktopContrast() const
{
    const DesktopPreferences &desktop = m_settings.desktop();
    if (!desktop.wantsContrast)
        return m_highContrast;
    if (desktop.groundAndText)
        return Colors::contrastPalette(desktop.groundAndText->first, desktop.groundAndText->second);
    return m_highContrast.value_or(isSystemDark() ? Colors::contrastPalette(Qt::black, Qt::white)
                                                  : Colors::contrastPalette(Qt::white, Qt::black));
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

#include "moc_appearance.cpp"
