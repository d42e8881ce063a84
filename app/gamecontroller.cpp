#include "app/gamecontroller.h"

#include "model/text/input.h"

#include <utility>

GameController::GameController(MatchMaker maker, QObject *parent)
    : QObject(parent)
    , m_maker(std::move(maker))
{
}

void GameController::move(Lane lane)
{
    play(moveTo(lane));
}

void GameController::retry()
{
    play(Command::Retry);
}

void GameController::quit()
{
    const bool endsAStreak = m_streakAtStake > 0 && m_match && m_match->game.allows(Command::Quit);
    if (endsAStreak && !std::exchange(m_wasQuestioned, true))
        emit quitQuestioned(m_streakAtStake);
    else
        play(Command::Quit);
}

void GameController::play(Command command)
{
    attempt([&] {
        Match &match = currentMatch();
        match.game.play(command);
        match.playedAt = m_maker.now();
        publish();
    });
}

void GameController::publish()
{
    const Match match = *m_match; // A copy, since whoever is told may leave the match.
    m_wasQuestioned = false;
    m_model.setTrail(match.game.trail());
    emit matchChanged(match);
    if (m_match)
        emit snapshotChanged(snapshot());
}

Snapshot GameController::snapshot() const
{
    return Snapshot::of(m_match.value(), dateInKorea(m_maker.now()));
}

void GameController::startSolo(int length)
{
    attempt([&] { begin(m_maker.ordinary(length)); });
}

void GameController::startRelay(int length, const Party &party)
{
    attempt([&] { beginRelay(m_maker.relay(length, party), party); });
}

void GameController::regroup(int length, const Party &party)
{
    attempt([&] { beginRelay(m_maker.regrouped(length, party, currentMatch()), party); });
}

void GameController::startLonger()
{
    attempt([&] { beginNext(1); });
}

void GameController::startNextRound()
{
    attempt([&] { beginNext(0); });
}

void GameController::open(const Match &match)
{
    m_match = match;
    publish();
}

void GameController::follow(const Match &stored)
{
    if (!m_match || m_match->id != stored.id)
        return;
    const QList<Command> &mine = m_match->game.commands();
    if (stored.game.commands().mid(0, mine.size()) == mine)
        return open(stored);
    // The player has made more moves since the store looked, so only its verdict on practice is
    // taken.
    if (std::exchange(m_match->isPractice, stored.isPractice) != stored.isPractice)
        publish();
}

void GameController::end(QUuid id)
{
    if (m_match && m_match->id == id)
        leave();
}

void GameController::leave()
{
    m_match.reset();
    m_model.setTrail({});
    emit matchLeft();
}

void GameController::refuseLetter()
{
    emit refused(strayLetterError());
}

Error GameController::strayLetterError() const
{
    if (!m_match)
        return Errors::NoGame;
    if (m_match->game.isOver())
        return Errors::GameOver;
    return m_match->game.allows(Command::Retry) ? Errors::NotAnAnswer : Errors::NotAMove;
}

void GameController::attempt(const std::function<void()> &request)
{
    try {
        request();
    } catch (const InvalidInput &invalid) {
        emit refused(invalid.error());
    } catch (const IllegalState &illegal) {
        emit refused(illegal.error());
    }
}

void GameController::begin(const Match &match)
{
    emit lengthChosen(match.game.bridge().length());
    open(match);
}

/// `asEntered` has the players before they were shuffled.
void GameController::beginRelay(const Match &match, const Party &asEntered)
{
    emit partyChosen(asEntered.names());
    begin(match);
}

void GameController::beginNext(int extraColumns)
{
    const Match &last = currentMatch();
    const int length = last.game.bridge().length() + extraColumns;
    begin(last.party ? m_maker.nextRound(length, last) : m_maker.ordinary(length));
}

Match &GameController::currentMatch()
{
    if (!m_match)
        throw IllegalState(Errors::NoGame);
    return *m_match;
}

#include "moc_gamecontroller.cpp"
