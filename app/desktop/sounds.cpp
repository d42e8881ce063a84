#include "app/desktop/sounds.h"

#include <QCoreApplication>
#include <QtEndian>

using namespace Qt::StringLiterals;

namespace {

QLatin1StringView nameOf(Cue cue)
{
    switch (cue) {
    case Cue::StepUp:
        return "up"_L1;
    case Cue::StepDown:
        return "down"_L1;
    case Cue::Strain:
        return "strain"_L1;
    case Cue::Shatter:
        return "shatter"_L1;
    case Cue::Slip:
        return "slip"_L1;
    case Cue::Win:
        return "win"_L1;
    }
    Q_UNREACHABLE();
}

QString fileOf(Cue cue)
{
    return u"%1/" BRIDGE_SOUNDS
           "/%2.wav"_s.arg(QCoreApplication::applicationDirPath(), nameOf(cue));
}

/// Adds the notes' files up into one. Each is as scripts/sounds.py writes it: a header of 44 bytes,
/// and then one channel of 16-bit samples, soft enough not to overflow.
void writeTune(const Sound &notes, const QString &path)
{
    constexpr qsizetype headerSize = 44;
    QByteArray tune;
    for (const Note &note : notes) {
        QFile file(fileOf(note.cue));
        const QByteArray wav = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (wav.size() < headerSize)
            return;
        const qsizetype offset =
            2 * (qFromLittleEndian<qint32>(wav.data() + 24) * note.time / 1000);
        tune.replace(0, headerSize, wav.first(headerSize));
        tune.resize(std::max(tune.size(), offset + wav.size()), 0);
        for (qsizetype at = headerSize; at + 1 < wav.size(); at += 2) {
            char *sample = tune.data() + offset + at;
            const int sum =
                qFromLittleEndian<qint16>(sample) + qFromLittleEndian<qint16>(wav.data() + at);
            qToLittleEndian(static_cast<qint16>(sum), sample);
        }
    }
    qToLittleEndian(static_cast<qint32>(tune.size() - 8), tune.data() + 4);
    qToLittleEndian(static_cast<qint32>(tune.size() - headerSize), tune.data() + headerSize - 4);
    if (QFile file(path); file.open(QIODevice::WriteOnly))
        file.write(tune);
}

} // namespace

Sounds::Sounds(Player player)
    : m_player(std::move(player))
{
    m_thread->setMaxThreadCount(1);
    m_thread->setExpiryTimeout(-1); // A thread that expires would wake an idle game.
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
    if (!on && m_hasPlayed)
        silence();
}

void Sounds::endTune()
{
    if (!m_tuneEnd.hasExpired())
        silence();
}

void Sounds::silence()
{
    m_tuneEnd = {};
    m_thread->clear();
    m_thread->start(m_player.silence);
}

void Sounds::play(const Sound &sound)
{
    if (!m_on)
        return;
    m_hasPlayed = true;
    const bool isTune = sound.size() > 1;
    if (isTune)
        m_tuneEnd.setRemainingTime(sound.last().time);
    const QString file =
        isTune ? m_tuneFolder.emplace().filePath(u"tune.wav"_s) : fileOf(sound.first().cue);
    m_thread->start([=, player = m_player, due = QDeadlineTimer(longestDelay)] {
        if (isTune)
            writeTune(sound, file);
        if (due.hasExpired())
            return;
        player.play(file);
        if (due.hasExpired()) // The server stalled on this sound, so it is late.
            player.silence();
    });
}

#include "moc_sounds.cpp"
