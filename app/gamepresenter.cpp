#include "app/gamepresenter.h"

GameSummary GamePresenter::summary() const
{
    Snapshot game = m_game.value();
    if (m_overview)
        game.today = m_overview->today;
    // Only a fall and a result show them, and a streak takes a walk through all the days.
    if (m_overview && game.status != GameStatus::Walking)
        game.honours = Honours::of(game, m_overview->standing);
    std::optional<FriendResult> mine;
    if (game.isOver() && !m_friends.isEmpty())
        mine = FriendResult::of(m_friends.first().code, game.score, game.memory);
    return {game, Ranking::of(mine, m_friends)};
}

void GamePresenter::setGame(const Snapshot &game)
{
    m_game = game;
    emit presented(summary());
}

void GamePresenter::setOverview(const std::optional<Overview> &overview)
{
    m_overview = overview;
    amend();
}

void GamePresenter::setFriends(const QList<FriendResult> &friends)
{
    m_friends = friends;
    amend();
}

void GamePresenter::amend()
{
    if (m_game)
        emit amended(summary());
}
