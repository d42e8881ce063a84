#include "app/common/settings.h"

#include "app/common/translator.h"
#include "model/match/party.h"
#include "model/rules/bridge.h"

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace {

constexpr int defaultLength = 10;

constexpr auto languageKey = "language"_L1;
constexpr auto themeKey = "theme"_L1;
constexpr auto animationsKey = "animations"_L1;
constexpr auto geometryKey = "geometry"_L1;
constexpr auto lengthKey = "length"_L1;
constexpr auto playersKey = "players"_L1;

// In the order of Theme.
constexpr std::array themeNames = {"system"_L1, "light"_L1, "dark"_L1};

QString secondKeyKey(Command command)
{
    return u"keys/"_s + commandLetter(command);
}

} // namespace

Settings::Settings(const QString &path, std::optional<Language> languageOfThisRun)
    : m_file(path, QSettings::IniFormat)
    , m_languageOfThisRun(languageOfThisRun)
{
}

Language Settings::language() const
{
    if (m_languageOfThisRun)
        return *m_languageOfThisRun;
    return languageFromCode(m_file.value(languageKey).toString()).value_or(Language::Korean);
}

void Settings::setLanguage(Language language)
{
    store(languageKey, languageCode(language));
    m_languageOfThisRun.reset();
    emit languageChanged(language);
}

void Settings::setLanguageForThisRun(Language language)
{
    m_languageOfThisRun = language;
    emit languageChanged(language);
}

Theme Settings::theme() const
{
    const auto name =
        std::find(themeNames.begin(), themeNames.end(), m_file.value(themeKey).toString());
    return name == themeNames.end() ? Theme::System : static_cast<Theme>(name - themeNames.begin());
}

void Settings::setTheme(Theme theme)
{
    store(themeKey, themeNames.at(static_cast<size_t>(theme)));
    emit themeChanged(theme);
}

bool Settings::isAnimated() const
{
    return m_file.value(animationsKey).toString() != "false"_L1;
}

void Settings::setAnimated(bool animated)
{
    store(animationsKey, animated);
    emit animatedChanged(animated);
}

SecondKeys Settings::secondKeys() const
{
    SecondKeys keys;
    for (const Command command : allCommands) {
        const int key = m_file.value(secondKeyKey(command)).toString().toInt();
        if (key > 0 && key < Qt::Key_unknown)
            keys.insert(command, static_cast<Qt::Key>(key));
    }
    return keys;
}

void Settings::setSecondKeys(const SecondKeys &keys)
{
    for (const Command command : allCommands) {
        if (keys.contains(command))
            store(secondKeyKey(command), QString::number(keys[command]));
        else
            m_file.remove(secondKeyKey(command));
    }
    emit secondKeysChanged(keys);
}

QByteArray Settings::geometry() const
{
    return m_file.value(geometryKey).toByteArray();
}

void Settings::setGeometry(const QByteArray &geometry)
{
    store(geometryKey, geometry);
}

int Settings::length() const
{
    const int stored = m_file.value(lengthKey).toString().toInt();
    return Bridge::isValidLength(stored) ? stored : defaultLength;
}

void Settings::setLength(int length)
{
    store(lengthKey, QString::number(length));
}

QStringList Settings::players() const
{
    try {
        return Party::stored(m_file.value(playersKey).toStringList()).names();
    } catch (const InvalidInput &) {
        return {};
    }
}

void Settings::setPlayers(const QStringList &names)
{
    store(playersKey, names);
}

/// QSettings rewrites the file and waits for the disk even if the value is the same.
void Settings::store(QAnyStringView key, const QVariant &value)
{
    if (m_file.value(key) != value)
        m_file.setValue(key, value);
}
