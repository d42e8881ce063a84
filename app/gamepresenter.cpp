#include "app/gamepresenter.h"

GameSummary GamePresenter::summary() const
{
    Snapshot game = m_game.value();
    if (m_overview)
        game.today = m_overview->today;
    // Honours are shown only after a fall and on a result, and counting a streak is too slow for
    // every step.
    if (m_overview && game.status != GameStatus::Walking)
        game.honours = Honours::of(game, m_overview->standing);
    if (m_results.pasted.isEmpty())
        return {game};
    // The store may not have seen the last move yet, so the player's result is taken from the game.
    Results results = m_results;
    results.own.clear();
    if (game.isOver())
        results.own.append(FriendResult::of(results.pasted.first().code, game));
    return {game, Ranking::of(results, m_crowned)};
}

void GamePresenter::setGame(const Snapshot &game)
{
    m_game = game;
    publish(&GamePresenter::presented);
}

void GamePresenter::setOverview(const std::optional<Overview> &overview)
{
    m_overview = overview;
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
    emit stakeChanged(now.game.honours.streakAtStake);
    emit(this->*signal)(now);
}

#include "moc_gamepresenter.cpp"
