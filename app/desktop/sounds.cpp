#include "app/desktop/sounds.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

#include <array>

using namespace Qt::StringLiterals;

Sounds::Sounds(Player player)
    : m_player(std::move(player))
{
    m_thread->setMaxThreadCount(1);
    m_thread->setExpiryTimeout(-1); // Expiring would wake an idle game.
}

Sounds::~Sounds()
{
    m_thread->clear();
    // A call that is stuck cannot be interrupted, so its thread is left to end with the process.
    if (!m_thread->waitForDone(static_cast<int>(longestDelay.count())))
        std::ignore = m_thread.release();
}

void Sounds::setOn(bool on)
{
    m_on = on;
    if (on || !m_hasPlayed)
        return;
    m_thread->clear();
    m_thread->start(m_player.silence);
}

void Sounds::play(Cue cue)
{
    // In the order of Cue.
    constexpr std::array names = {"up"_L1,      "down"_L1, "strain"_L1,
                                  "shatter"_L1, "slip"_L1, "win"_L1};
    if (!m_on)
        return;
    m_hasPlayed = true;
    const QString file = u"%1/" BRIDGE_SOUNDS "/%2.wav"_s.arg(
        QCoreApplication::applicationDirPath(), names.at(static_cast<size_t>(cue)));
    m_thread->start([player = m_player, file, due = QDeadlineTimer(longestDelay)] {
        if (due.hasExpired())
            return;
        player.play(file);
        if (due.hasExpired()) // The server stalled on this very one.
            player.silence();
    });
}

#include "moc_sounds.cpp"
