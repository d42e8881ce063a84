#pragma once

#include "model/friends/gamesummary.h"
#include "model/records/achievements.h"

#include <QObject>

/// Puts the match in play together with the records and the friends' results, for the game's page.
class GamePresenter : public QObject
{
    Q_OBJECT

public:
    /// Needs a game.
    GameSummary summary() const;

public slots:
    void setGame(const Snapshot &game);
    void forgetGame() { m_game.reset(); }

    /// Unset while the saved games cannot be read.
    void setAchievements(const std::optional<Achievements> &achievements);
    void setContest(const Results &results, const QList<Person> &crowned);

signals:
    /// There was a command, or it is another game.
    void presented(const GameSummary &summary);

    /// The game is as it was, but something around it is not.
    void amended(const GameSummary &summary);

    /// The run of days that giving up would end.
    void stakeChanged(int streak);

private:
    void publish(void (GamePresenter::*signal)(const GameSummary &));

    std::optional<Snapshot> m_game;
    std::optional<Achievements> m_achievements;
    Results m_results;
    QList<Person> m_crowned;
};
