#pragma once

#include "app/common/settings.h"
#include "app/common/translator.h"

#include <QObject>
#include <QPalette>

/// Gives the whole application its style and font, and the colours and language of the settings.
class Appearance : public QObject
{
    Q_OBJECT

public:
    /// Create it before any widget, so that none has to be styled twice.
    explicit Appearance(Settings &settings, QObject *parent = nullptr);
    ~Appearance() override;

    static std::optional<QString> bestFamily(QStringList withHangul, const QString &systemFamily);

    QSize usualWindowSize() const;

    /// Scales everything to a main window of that size.
    void fitTo(QSize window) const;

    /// Without such a font this run is in English, as Korean would be empty boxes.
    bool hasHangulFont() const { return m_hasHangulFont; }

    static QString missingFontText();

private:
    void applyLanguage();
    void applyTheme();
    std::optional<QPalette> desktopContrast() const;
    bool isSystemDark() const;

    const Settings &m_settings;
    bool m_startedDark;
    std::optional<QPalette> m_highContrast; ///< Set if the desktop has high contrast.
    int m_systemTextSize;
    bool m_hasHangulFont;
    Translator m_translator;
};
