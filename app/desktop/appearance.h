#pragma once

#include "app/common/translator.h"

#include <QObject>

/// Gives the whole application its style, font, colours and language.
class Appearance : public QObject
{
    Q_OBJECT

public:
    /// Create it before any widget, so that none has to be styled twice.
    Appearance(Language language, Theme theme, QObject *parent = nullptr);

    /// Without such a font the language stays English, as Korean would be empty boxes.
    bool hasHangulFont() const { return m_hasHangulFont; }
    Language language() const { return m_language; }

    static QString missingFontText();

public slots:
    void setLanguage(Language language);
    void setTheme(Theme theme);

private:
    bool isSystemDark() const;

    bool m_startedDark;
    bool m_hasHangulFont;
    Language m_language = Language::English;
    Theme m_theme = Theme::System;
    Translator m_translator;
};
