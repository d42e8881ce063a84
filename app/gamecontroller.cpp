#include "app/gamecontroller.h"

#include "model/input.h"

GameController::GameController(MatchMaker maker, QObject *parent)
    : QObject(parent)
    , m_maker(std::move(maker))
{
}

void GameController::start(const QString &length)
{
    attempt([&] { begin(Input::length(length), std::nullopt); });
}

void GameController::startParty(const QString &length, const QStringList &names)
{
    attempt([&] {
        const Party party(names);
        const int columns = Input::length(length);
        emit partyChosen(party.names());
        begin(columns, party);
    });
}

void GameController::startFromCode(const QString &code)
{
    attempt([&] { open(m_maker.fromCode(BridgeCode::parse(code))); });
}

void GameController::startLonger()
{
    attempt([&] { begin(currentMatch().game.bridge().length() + 1, currentMatch().party); });
}

void GameController::open(const Match &match)
{
    m_match = match;
    publish();
}

void GameController::leave()
{
    m_match.reset();
    m_model.setTrail({});
    emit matchLeft();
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
    play(Command::Quit);
}

void GameController::refuseLetter()
{
    attempt([&] {
        const Game &game = currentMatch().game;
        if (game.isOver())
            throw IllegalState(Error::GameOver);
        throw InvalidInput(game.allows(Command::Retry) ? Error::NotAnAnswer : Error::NotAMove);
    });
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

void GameController::begin(int length, const std::optional<Party> &party)
{
    const Match match = party ? m_maker.relay(length, *party) : m_maker.ordinary(length);
    emit lengthChosen(length);
    open(match);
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

Match &GameController::currentMatch()
{
    if (!m_match)
        throw IllegalState(Error::NoGame);
    return *m_match;
}

void GameController::publish()
{
    m_model.setTrail(m_match->game.trail());
    emit matchChanged(*m_match);
}
