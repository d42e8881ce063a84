#include "app/desktop/system.h"

#include "app/common/options.h"
#include "model/text/texts.h"

#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QFile>
#include <QLibrary>

#include <utility>

#ifdef BRIDGE_CANBERRA
#include <canberra.h>
#endif

using namespace Qt::StringLiterals;

namespace {

#ifdef BRIDGE_CANBERRA

void ignoreAlsaError(const char *, int, const char *, int, const char *, ...) {}

/// The library is opened here and not linked, so the game does not need it in order to start.
class Canberra
{
public:
    static Canberra &instance()
    {
        static auto *canberra = new Canberra; // Never deleted: a stalled call may outlast main().
        return *canberra;
    }

    void play(const QString &file)
    {
        // A context that has lost its server stays dead, so a failure gets one try with a new one.
        if (m_create && !tryToPlay(file))
            tryToPlay(file);
    }

    void silence()
    {
        if (m_context)
            m_cancel(m_context, 0);
    }

private:
    /// The server remembers volume and muting by role, so "game" would share them with other games.
    static constexpr const char *role = "bridge-crossing";

    template <typename Function>
    Function *find(const char *name)
    {
        return reinterpret_cast<Function *>(m_library.resolve(name));
    }

    void connect()
    {
        if (m_create(&m_context) != CA_SUCCESS)
            return;
        // It picks its own driver: PulseAudio's if that is installed, or else ALSA's, which reaches
        // a sound server too. Where there is no device, ALSA would print errors at every step.
        using Handler = void (*)(const char *, int, const char *, int, const char *, ...);
        if (const auto set = QLibrary::resolve(u"asound"_s, 2, "snd_lib_error_set_handler"))
            reinterpret_cast<void (*)(Handler)>(set)(ignoreAlsaError);
        const QByteArray program = programName(Program::Window).toUtf8();
        m_describe(m_context, CA_PROP_APPLICATION_NAME, Texts::title().toUtf8().constData(),
                   CA_PROP_APPLICATION_ID, program.constData(), CA_PROP_APPLICATION_ICON_NAME,
                   program.constData(), nullptr);
    }

    bool tryToPlay(const QString &file)
    {
        if (!m_context)
            connect();
        if (m_context
            && m_play(m_context, 0, CA_PROP_MEDIA_FILENAME, QFile::encodeName(file).constData(),
                      CA_PROP_MEDIA_ROLE, role, nullptr)
                   != CA_SUCCESS)
            m_destroy(std::exchange(m_context, nullptr));
        return m_context != nullptr;
    }

    QLibrary m_library{u"canberra"_s, 0};
    decltype(&ca_context_create) m_create = find<decltype(ca_context_create)>("ca_context_create");
    decltype(&ca_context_destroy) m_destroy =
        find<decltype(ca_context_destroy)>("ca_context_destroy");
    decltype(&ca_context_change_props) m_describe =
        find<decltype(ca_context_change_props)>("ca_context_change_props");
    decltype(&ca_context_play) m_play = find<decltype(ca_context_play)>("ca_context_play");
    decltype(&ca_context_cancel) m_cancel = find<decltype(ca_context_cancel)>("ca_context_cancel");
    ca_context *m_context = nullptr;
};

#endif

constexpr auto standardGroup = "org.freedesktop.appearance"_L1;
constexpr auto gnomeGroup = "org.gnome.desktop.interface"_L1;
constexpr auto gnomeAccessGroup = "org.gnome.desktop.a11y.interface"_L1;
constexpr auto kdeGroup = "org.kde.kdeglobals.KDE"_L1;

/// Older portals lack the standard keys, and only pass on GNOME's or KDE's own.
DesktopPreferences preferencesIn(const QMap<QString, QVariantMap> &groups)
{
    return {.reducesMotion =
                groups[standardGroup].value(u"reduced-motion"_s).toInt() == 1
                || !groups[gnomeGroup].value(u"enable-animations"_s, true).toBool()
                || groups[kdeGroup].value(u"AnimationDurationFactor"_s).toString() == "0"_L1,
            .wantsContrast = groups[standardGroup].value(u"contrast"_s).toInt() == 1
                             || groups[gnomeAccessGroup].value(u"high-contrast"_s).toBool()};
}

} // namespace

void System::playSound([[maybe_unused]] const QString &file)
{
#ifdef BRIDGE_CANBERRA
    Canberra::instance().play(file);
#endif
}

void System::silence()
{
#ifdef BRIDGE_CANBERRA
    Canberra::instance().silence();
#endif
}

void System::askForPreferences(QObject *context,
                               const std::function<void(const DesktopPreferences &)> &then)
{
    QDBusMessage call = QDBusMessage::createMethodCall(
        u"org.freedesktop.portal.Desktop"_s, u"/org/freedesktop/portal/desktop"_s,
        u"org.freedesktop.portal.Settings"_s, u"ReadAll"_s);
    call << QStringList{standardGroup, gnomeGroup, gnomeAccessGroup, kdeGroup};
    auto *watcher =
        new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(call), context);
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, context, [=] {
        if (const QDBusMessage reply = watcher->reply(); reply.signature() == "a{sa{sv}}"_L1)
            then(preferencesIn(qdbus_cast<QMap<QString, QVariantMap>>(reply.arguments().first())));
        watcher->deleteLater();
    });
}
