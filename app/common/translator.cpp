#include "app/common/translator.h"

#include "model/text/texts.h"

#include <QCoreApplication>
#include <QLibraryInfo>

using namespace Qt::StringLiterals;

namespace {

void install(QTranslator &translator, const QString &name, const QString &folder)
{
    QCoreApplication::removeTranslator(&translator);
    if (translator.load(name, folder))
        QCoreApplication::installTranslator(&translator);
}

} // namespace

QString languageCode(Language language)
{
    return language == Language::Korean ? u"ko"_s : u"en"_s;
}

std::optional<Language> languageFromCode(const QString &code)
{
    for (const Language language : {Language::Korean, Language::English}) {
        if (code == languageCode(language))
            return language;
    }
    return std::nullopt;
}

void Translator::use(Language language)
{
    // The source strings are English, so that catalogue holds only the plural forms.
    const QString code = languageCode(language);
    install(m_qt, "qtbase_"_L1 + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(m_game, "bridge-crossing_"_L1 + code, u":/i18n"_s);
    QLocale::setDefault(Texts::locale()); // For %Ln.
}
