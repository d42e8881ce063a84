#include "app/common/settings.h"

#include "app/common/translator.h"
#include "model/match/tag.h"
#include "model/rules/bridge.h"
#include "model/text/names.h"
#include "model/text/texts.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>
#include <QRandomGenerator>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace {

constexpr int defaultLength = 10;

constexpr auto languageKey = "language"_L1;
constexpr auto themeKey = "theme"_L1;
constexpr auto animationsKey = "animations"_L1;
constexpr auto soundKey = "sound"_L1;
constexpr auto nameKey = "name"_L1;
constexpr auto nameIsInheritedKey = "nameIsInherited"_L1;
constexpr auto tagKey = "tag"_L1;
constexpr auto hostKey = "host"_L1;
constexpr auto geometryKey = "geometry"_L1;
constexpr auto lengthKey = "length"_L1;
constexpr auto playersKey = "players"_L1;

QString nameOfTheme(Theme theme)
{
    switch (theme) {
    case Theme::System:
        return u"system"_s;
    case Theme::Light:
        return u"light"_s;
    case Theme::Dark:
        return u"dark"_s;
    }
    Q_UNREACHABLE();
}

QString secondKeyKey(Command command)
{
    return u"keys/"_s + commandLetter(command);
}

QString hashOf(const QString &hostName)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(hostName.toUtf8(), QCryptographicHash::Sha256).toHex());
}

} // namespace

Settings::Settings(const QString &path, const QString &hostName,
                   std::optional<Language> languageOfThisRun)
    : m_path(path)
    , m_languageOfThisRun(languageOfThisRun)
{
    const QSettings file(path, QSettings::IniFormat);
    for (const QString &key : file.allKeys()) {
        if (!key.isEmpty()) // A damaged file can have such a line.
            m_values.insert(key, file.value(key));
    }
    m_writer.setMaxThreadCount(1);
    m_writer.setExpiryTimeout(-1); // A thread that expires would wake an idle game.
    const QString host = hashOf(hostName);
    if (!Tag::isValid(m_values.value(tagKey).toString()) || m_values.value(hostKey) != host)
        settleOnHost(host);
}

/// Under a lock, so that two launches at the same moment do not draw a tag each. The host is
/// written last, so that a start that is cut short leaves the work for the next.
void Settings::settleOnHost(const QString &host)
{
    QFileInfo(m_path).dir().mkpath(u"."_s);
    QLockFile lock(m_path + ".tag.lock"_L1);
    lock.tryLock(2000); // The game must start even without the lock.
    const QString hostBefore = reread(hostKey).toString();
    const bool isCopied = !hostBefore.isEmpty() && hostBefore != host;
    if (!Tag::isValid(tag()) || isCopied)
        drawNewTag();
    if (isCopied)
        store(nameIsInheritedKey, true);
    store(hostKey, host);
    finishWriting();
}

/// While a write is on its way, the file is behind and is not read.
QVariant Settings::reread(const QString &key) const
{
    if (m_writer.activeThreadCount() == 0) {
        if (const QVariant stored = QSettings(m_path, QSettings::IniFormat).value(key);
            stored.isValid())
            m_values.insert(key, stored);
    }
    return m_values.value(key);
}

Language Settings::language() const
{
    if (m_languageOfThisRun)
        return *m_languageOfThisRun;
    return languageFromCode(m_values.value(languageKey).toString()).value_or(Language::Korean);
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
    for (const Theme theme : {Theme::Light, Theme::Dark}) {
        if (m_values.value(themeKey).toString() == nameOfTheme(theme))
            return theme;
    }
    return Theme::System;
}

void Settings::setTheme(Theme theme)
{
    store(themeKey, nameOfTheme(theme));
    emit themeChanged(theme);
}

bool Settings::isAnimated() const
{
    const QString chosen = m_values.value(animationsKey).toString();
    return chosen == "true"_L1 || (chosen != "false"_L1 && !m_desktop.reducesMotion);
}

void Settings::setAnimated(bool animated)
{
    store(animationsKey, animated);
    emit animatedChanged(animated);
}

void Settings::setDesktop(const DesktopPreferences &desktop)
{
    const DesktopPreferences before = std::exchange(m_desktop, desktop);
    if (desktop.reducesMotion != before.reducesMotion)
        emit animatedChanged(isAnimated());
    if (desktop.wantsContrast || before.wantsContrast)
        emit themeChanged(theme());
}

bool Settings::hasSound() const
{
    return m_values.value(soundKey).toString() != "false"_L1;
}

void Settings::setSound(bool on)
{
    store(soundKey, on);
    emit soundChanged(on);
}

std::optional<QString> Settings::name() const
{
    return isNameInherited() ? std::nullopt : storedName();
}

QString Settings::inheritedName() const
{
    return isNameInherited() ? storedName().value_or(QString()) : QString();
}

std::optional<QString> Settings::storedName() const
{
    const QVariant stored = reread(nameKey);
    if (!stored.isValid())
        return std::nullopt;
    return Names::findBad({stored.toString()}) ? QString() : stored.toString();
}

bool Settings::isNameInherited() const
{
    return reread(nameIsInheritedKey).toBool();
}

void Settings::setName(const QString &name)
{
    // In the form that it has when it comes back in a chat.
    const QString shared = Names::plain(Texts::quoted(name).chopped(1).sliced(1));
    store(nameKey, shared.isEmpty() ? u""_s : shared);
    if (isNameInherited())
        store(nameIsInheritedKey, false); // Not removed, so that another window learns of it too.
    emit nameChanged(shared);
}

QString Settings::tag() const
{
    return reread(tagKey).toString();
}

void Settings::drawNewTag()
{
    store(tagKey, Tag::draw(QRandomGenerator::system()->generate()));
}

SecondKeys Settings::secondKeys() const
{
    SecondKeys keys;
    for (const Command command : allCommands) {
        const int key = m_values.value(secondKeyKey(command)).toString().toInt();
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
            store(secondKeyKey(command), {});
    }
    emit secondKeysChanged(keys);
}

QByteArray Settings::geometry() const
{
    return m_values.value(geometryKey).toByteArray();
}

void Settings::setGeometry(const QByteArray &geometry)
{
    store(geometryKey, geometry);
}

int Settings::length() const
{
    const int stored = m_values.value(lengthKey).toString().toInt();
    return Bridge::isValidLength(stored) ? stored : defaultLength;
}

void Settings::setLength(int length)
{
    store(lengthKey, QString::number(length));
}

QStringList Settings::players() const
{
    try {
        return Names::storedParty(reread(playersKey).toStringList()).names();
    } catch (const InvalidInput &) {
        return {};
    }
}

bool Settings::forgetPlayers()
{
    finishWriting();
    if (reread(playersKey).toStringList().join(u""_s).isEmpty())
        return true;
    m_values.insert(playersKey, u""_s);
    QSettings file(m_path, QSettings::IniFormat);
    file.setValue(playersKey, u""_s); // Not removed, so that another window forgets them too.
    file.sync();
    return file.status() != QSettings::AccessError;
}

void Settings::store(const QString &key, const QVariant &value)
{
    if (std::exchange(m_values[key], value) == value)
        return;
    m_writer.start([path = m_path, key, value] {
        QSettings file(path, QSettings::IniFormat);
        if (value.isValid())
            file.setValue(key, value);
        else
            file.remove(key);
    });
}

#include "moc_settings.cpp"
