#include "app/common/settings.h"

#include "app/common/translator.h"
#include "model/match/tag.h"
#include "model/rules/bridge.h"
#include "model/text/names.h"
#include "model/text/texts.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileSystemWatcher>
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
constexpr auto nameIsInheritedKey = "nameIsInherited"_L1; // Release 1.5's, after a change of host.
constexpr auto tagKey = "tag"_L1;
constexpr auto disownedTagKey = "disownedTag"_L1;
constexpr auto hostKey = "host"_L1;
constexpr auto geometryKey = "geometry"_L1;
constexpr auto lengthKey = "length"_L1;
constexpr auto playersKey = "players"_L1;

/// In place of a host's hash, once the player has said that their host's name changes.
constexpr auto anyHost = "any"_L1;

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
    , m_host(hashOf(hostName))
    , m_languageOfThisRun(languageOfThisRun)
{
    const QSettings file(path, QSettings::IniFormat);
    for (const QString &key : file.allKeys()) {
        if (!key.isEmpty()) // A damaged file can have such a line.
            m_values.insert(key, file.value(key));
    }
    m_writer.setMaxThreadCount(1);
    m_writer.setExpiryTimeout(-1); // A thread that expires would wake an idle game.
    if (!Tag::isValid(tag()) || hasMoved() || reread(hostKey).toString().isEmpty())
        whileLocked([this] { arrive(); });
}

Identity Settings::identityIn(const QString &path)
{
    const QSettings file(path, QSettings::IniFormat);
    return {file.value(nameKey).toString(), file.value(tagKey).toString(),
            file.value(disownedTagKey).toString()};
}

/// So that two windows never draw a tag each.
void Settings::whileLocked(const std::function<void()> &change)
{
    finishWriting();
    QFileInfo(m_path).dir().mkpath(u"."_s);
    QLockFile lock(m_path + ".tag.lock"_L1);
    lock.tryLock(2000); // The game must start even without the lock.
    change();
    finishWriting();
}

/// The first copy of a result stores a name, if only an empty one. Without that nobody knows the
/// tag.
void Settings::arrive()
{
    const bool hasMovedHere = hasMoved();
    const bool needsAnswer = hasMovedHere && name().has_value();
    const bool needsHost = hasMovedHere || reread(hostKey).toString().isEmpty();
    if (!Tag::isValid(tag()) || (hasMovedHere && !needsAnswer))
        drawNewTag();
    if (needsAnswer) {
        m_answerWatch = new QFileSystemWatcher({QFileInfo(m_path).path()}, this);
        connect(m_answerWatch, &QFileSystemWatcher::directoryChanged, this,
                &Settings::noticeAnswer);
    } else if (needsHost) {
        settleOn(m_host);
    }
}

bool Settings::hasMoved() const
{
    const QString host = reread(hostKey).toString();
    return reread(nameIsInheritedKey).toBool()
           || (!host.isEmpty() && host != anyHost && host != m_host);
}

/// It is written last, so that a change that is cut short leaves the question open.
void Settings::settleOn(const QString &host)
{
    store(hostKey, host);
    store(nameIsInheritedKey, {});
}

void Settings::settlePlayer(bool isSamePlayer)
{
    whileLocked([=, this] {
        if (!hasMoved())
            return;
        if (!isSamePlayer) {
            store(disownedTagKey, tag());
            drawNewTag();
            store(nameKey, {});
        }
        settleOn(isSamePlayer ? anyHost : m_host);
    });
    noticeAnswer();
}

/// It may have been given in another window.
void Settings::noticeAnswer()
{
    if (!isPlayerInDoubt() || hasMoved())
        return;
    std::exchange(m_answerWatch, nullptr)->deleteLater();
    emit playerSettled();
}

/// The file is not read while it is behind: a write is on its way, or has failed. Nor is one
/// without a tag, which has been deleted or damaged.
QVariant Settings::reread(const QString &key) const
{
    if (m_writer.activeThreadCount() == 0 && !m_isReadOnly) {
        if (const QSettings file(m_path, QSettings::IniFormat); file.contains(tagKey))
            m_values.insert(key, file.value(key));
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
    const QVariant stored = reread(nameKey);
    if (!stored.isValid())
        return std::nullopt;
    return Names::findBad({stored.toString()}) ? QString() : stored.toString();
}

void Settings::setName(const QString &name)
{
    // In the form that it has when it comes back in a chat.
    const QString shared = Names::plain(Texts::quoted(name).chopped(1).sliced(1));
    store(nameKey, shared.isEmpty() ? u""_s : shared);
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

Identity Settings::identity() const
{
    return {name().value_or(QString()), tag(), reread(disownedTagKey).toString()};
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
    if (!reread(playersKey).isValid())
        return true;
    store(playersKey, {});
    finishWriting();
    return !m_isReadOnly;
}

void Settings::store(const QString &key, const QVariant &value)
{
    if (std::exchange(m_values[key], value) == value)
        return;
    m_writer.start([this, key, value] {
        QSettings file(m_path, QSettings::IniFormat);
        if (value.isValid())
            file.setValue(key, value);
        else
            file.remove(key);
        file.sync();
        if (file.status() == QSettings::AccessError)
            m_isReadOnly = true;
    });
}

#include "moc_settings.cpp"
