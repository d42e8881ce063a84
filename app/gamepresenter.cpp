#include "app/gamepresenter.h"

GameSummary GamePresenter::summary() const
{
    Snapshot game = m_game.value();
    if (m_achievements)
        game.today = m_achievements->today();
    const Honours honours = m_achievements ? Honours::of(game, *m_achievements) : Honours();
    if (m_results.pasted.isEmpty())
        return {game, honours};
    // The store may not have seen the last move yet, so the player's result is taken from the game.
    Results results = m_results;
    results.own.clear();
    if (game.isOver())
        results.own.append(FriendResult::of(results.pasted.first().code, game));
    return {game, honours, Ranking::of(results, m_crowned)};
}

void GamePresenter::setGame(const Snapshot &game)
{
    m_game = game;
    publish(&GamePresenter::presented);
}

void GamePresenter::setAchievements(const std::optional<Achievements> &achievements)
{
    m_achievements = achievements;
    publish(&GamePresenter::amended);
}

void GamePresenter::setContest(const Results &results, const QList<Person> &crowned)
{
    m_results = results;
    m_crowned = crowned;
    publish(&GamePresenter::amended);
}

void GamePresenter::publish(void (GamePresenter::*signal)(const GameSummary &))
{
    if (!m_game)
        return;
    const GameSummary now = summary();
    emit stakeChanged(now.honours.streakAtStake);
    emit(this->*signal)(now);
}

#include "moc_gamepresenter.cpp"
