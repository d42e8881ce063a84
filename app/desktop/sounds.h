#pragma once

#include "views/board/stepscript.h"

#include <QDeadlineTimer>
#include <QTemporaryDir>
#include <QThreadPool>

#include <memory>

/// Plays the game's sounds on a thread of its own, and never waits for it: a sound server that
/// stalls costs only the sounds of that moment. Neither the thread nor the sound device is opened
/// before the first one.
class Sounds : public QObject
{
    Q_OBJECT

public:
    /// A sound that comes later than this no longer belongs to its picture.
    static constexpr std::chrono::milliseconds longestDelay{400};

    /// Tests pass one that makes no noise.
    struct Player
    {
        std::function<void(const QString &wavFile)> play = [](const QString &) {};
        std::function<void()> silence = [] {};
    };

    explicit Sounds(Player player);
    ~Sounds() override;

public slots:
    void setOn(bool on);
    void play(const Sound &sound);
    void endTune();

private:
    void silence();

    Player m_player;
    std::optional<QTemporaryDir> m_tuneFolder;
    QDeadlineTimer m_tuneEnd;
    std::unique_ptr<QThreadPool> m_thread = std::make_unique<QThreadPool>();
    bool m_on = true;
    bool m_hasPlayed = false;
};
