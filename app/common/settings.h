#pragma once

#include "model/friends/results.h"
#include "model/text/preferences.h"

#include <QThreadPool>
#include <QVariantHash>

#include <atomic>
#include <optional>

class QFileSystemWatcher;

/// The one owner of the preferences, and of all else that the window remembers between runs.
/// Whatever cannot be read gives the default. The file is written on another thread,
/// because QSettings waits for the disk. The name and the tag are read again when asked for,
/// since another window may have changed them.
class Settings : public QObject
{
    Q_OBJECT

public:
    /// Under another `hostName` than the file's, this is a copied disk or a laptop on another
    /// network. If nobody knows the tag it gets a new one, and otherwise the player is in doubt.
    Settings(const QString &path, const QString &hostName,
             std::optional<Language> languageOfThisRun = {});

    /// Reads the file, and changes nothing.
    static Identity identityIn(const QString &path);

    /// Until playerSettled(). The name and the tag hold meanwhile.
    bool isPlayerInDoubt() const { return m_answerWatch != nullptr; }

    /// The same player keeps the name and the tag, and is never in doubt again. Anyone else gets a
    /// new tag and no name. If another window has had an answer first, that one holds.
    void settlePlayer(bool isSamePlayer);

    Language language() const;
    void setLanguage(Language language);

    /// Until the next setLanguage(), and without being stored.
    void setLanguageForThisRun(Language language);

    Theme theme() const;
    void setTheme(Theme theme);

    bool isAnimated() const;
    void setAnimated(bool animated);

    /// It gives the defaults of the theme and the animations, and is never stored.
    const DesktopPreferences &desktop() const { return m_desktop; }
    void setDesktop(const DesktopPreferences &desktop);

    bool hasSound() const;
    void setSound(bool on);

    /// The name on shared results: empty for none, and unset until the player has been asked.
    std::optional<QString> name() const;
    void setName(const QString &name);

    /// This computer's. It is drawn when the file has none, or when another computer has it too.
    QString tag() const;
    void drawNewTag();

    Identity identity() const;

    SecondKeys secondKeys() const;
    void setSecondKeys(const SecondKeys &keys);

    QByteArray geometry() const;
    void setGeometry(const QByteArray &geometry);

    int length() const;
    void setLength(int length);

    /// The last party's names, as releases up to 1.5 kept them here.
    QStringList players() const;
    /// Waits for the disk. False if the file cannot be written, and so still has the names.
    bool forgetPlayers();

    /// Returns once every change is on the disk. Destruction waits for that too.
    void finishWriting() { m_writer.waitForDone(); }

signals:
    void languageChanged(Language language);
    void themeChanged(Theme theme);
    void animatedChanged(bool animated);
    void soundChanged(bool on);
    void playerSettled();
    void nameChanged(const QString &name);
    void secondKeysChanged(const SecondKeys &keys);

private:
    void whileLocked(const std::function<void()> &change);
    void arrive();
    bool hasMoved() const;
    void settleOn(const QString &host);
    void noticeAnswer();
    QVariant reread(const QString &key) const;

    /// An invalid `value` removes the key.
    void store(const QString &key, const QVariant &value);

    QString m_path;
    QString m_host; ///< The hash of the present host's name.
    QFileSystemWatcher *m_answerWatch = nullptr;
    mutable QVariantHash m_values;
    std::atomic<bool> m_isReadOnly = false;
    QThreadPool m_writer;
    DesktopPreferences m_desktop;
    std::optional<Language> m_languageOfThisRun;
};
