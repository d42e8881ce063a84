#pragma once

#include "views/board/cue.h"

#include <QThreadPool>

/// Plays the game's sounds on a thread of its own, so that none delays a frame. Neither the thread
/// nor the sound device is opened before the first one.
class Sounds : public QObject
{
    Q_OBJECT

public:
    /// Gets the path of a WAV file. Tests pass one that makes no noise.
    using Player = std::function<void(const QString &file)>;

    explicit Sounds(Player player);

public slots:
    void setOn(bool on) { m_on = on; }
    void play(Cue cue);

private:
    Player m_player;
    QThreadPool m_thread;
    bool m_on = true;
};
