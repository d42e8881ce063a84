#include "app/desktop/sounds.h"

#include <QCoreApplication>

#include <array>

using namespace Qt::StringLiterals;

Sounds::Sounds(Player player)
    : m_player(std::move(player))
{
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1); // Expiring would wake an idle game.
}

void Sounds::play(Cue cue)
{
    // In the order of Cue.
    constexpr std::array names = {"up"_L1,      "down"_L1, "strain"_L1,
                                  "shatter"_L1, "slip"_L1, "win"_L1};
    if (!m_on)
        return;
    m_thread.start([this, name = names.at(static_cast<size_t>(cue))] {
        m_player(u"%1/" BRIDGE_SOUNDS
                 "/%2.wav"_s.arg(QCoreApplication::applicationDirPath(), name));
    });
}
