#pragma once

#include "app/gamecontroller.h"
#include "app/storethread.h"
#include "model/records/honours.h"
#include "model/text/texts.h"

#include <QTimer>

/// Keeps the streak and the medals up to date with each move and with the date, and protects the
/// streak from a careless Q.
class AchievementsController : public QObject
{
    Q_OBJECT

public:
    AchievementsController(StoreThread &store, GameController &game, MatchMaker::Clock clock);

    /// False until the saved games have been read. current() is empty meanwhile.
    bool areKnown() const { return m_achievements.has_value(); }
    Achievements current() const;

    /// What the match in play has earned.
    Honours honours() const;

public slots:
    /// A timer calls it at midnight. Timers stand still while the computer sleeps, so call it too
    /// whenever the player uses the window. That also sets the timer right.
    void lookAtTheDate();

signals:
    void changed();
    void honoursChanged(const Honours &honours);
    void dateChanged();

private:
    void fetch();
    void update(std::optional<Achievements> achievements);
    Wording quitWarning() const;
    void awaitMidnight();
    std::pair<QDate, QDate> dates() const;

    StoreThread &m_store;
    const GameController &m_game;
    MatchMaker::Clock m_clock;
    std::optional<Achievements> m_achievements;
    std::pair<QDate, QDate> m_dates; ///< Korea's date and the local one.
    QTimer m_midnight;
};
