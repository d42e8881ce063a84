#include "app/achievementscontroller.h"

#include <utility>

AchievementsController::AchievementsController(StoreThread &store, GameController &game,
                                               MatchMaker::Clock clock)
    : m_store(store)
    , m_game(game)
    , m_clock(std::move(clock))
    , m_dates(dates())
{
    connect(&store, &StoreThread::changed, this, &AchievementsController::fetch);
    connect(&game, &GameController::matchLeft, this, &AchievementsController::fetch);
    connect(&game, &GameController::matchChanged, this, [this] { update(m_achievements); });
    game.addQuitWarning([this] { return quitWarning(); });
    fetch();

    m_midnight.setTimerType(Qt::PreciseTimer); // A coarse timer could fire an hour late.
    connect(&m_midnight, &QTimer::timeout, this, &AchievementsController::lookAtTheDate);
    awaitMidnight();
}

Achievements AchievementsController::current() const
{
    Achievements achievements = m_achievements.value_or(Achievements());
    achievements.now = m_clock();
    return achievements;
}

Honours AchievementsController::honours() const
{
    return Honours::of(m_game.match() ? m_game.snapshot() : Snapshot(), current());
}

void AchievementsController::fetch()
{
    m_store.askInBackground(
        this, [now = m_clock()](Archive &archive) { return archive.readAchievements(now); },
        [this](const Achievements &read) { update(read); });
}

/// The match in play is entered here, so that nothing waits for it to reach the disk.
void AchievementsController::update(std::optional<Achievements> achievements)
{
    if (achievements && m_game.match())
        achievements->enter(*m_game.match());
    if (std::exchange(m_achievements, achievements) != achievements)
        emit changed();
    emit honoursChanged(honours());
}

Wording AchievementsController::quitWarning() const
{
    const int streak = honours().streakAtStake;
    if (streak == 0)
        return {};
    return [streak] {
        return tr("Quit once more to give up, and end your %1-day streak. Closing the window keeps "
                  "the game.")
            .arg(streak);
    };
}

void AchievementsController::lookAtTheDate()
{
    awaitMidnight();
    if (const auto now = dates(); std::exchange(m_dates, now) == now)
        return;
    emit changed();
    emit honoursChanged(honours());
    emit dateChanged();
    fetch();
}

void AchievementsController::awaitMidnight()
{
    const QDateTime now = m_clock();
    const QDateTime here = now.toLocalTime().date().addDays(1).startOfDay();
    m_midnight.start(
        std::chrono::milliseconds(now.msecsTo(std::min(here, nextMidnightInKorea(now)))));
}

std::pair<QDate, QDate> AchievementsController::dates() const
{
    const QDateTime now = m_clock();
    return {dateInKorea(now), now.toLocalTime().date()};
}

#include "moc_achievementscontroller.cpp"
