#pragma once

#include "model/text/preferences.h"

#include <QTranslator>

#include <optional>

/// The code of a language in --lang, in the settings, and in the names of catalogues.
QString languageCode(Language language);
std::optional<Language> languageFromCode(const QString &code);

/// Puts the application in a language, whatever the locale, for as long as it lives.
class Translator
{
public:
    void use(Language language);

private:
    QTranslator m_game;
    QTranslator m_qt;
};
