#include "app/gamecontroller.h"

#include "model/input.h"

GameController::GameController(MatchMaker maker, QObject *parent)
    : QObject(parent)
    , m_maker(std::move(maker))
{
}

Refusal GameController::startSolo(int length)
{
    return attempt([&] { begin(length, std::nullopt); });
}

Refusal GameController::startRelay(int length, const Party &party)
{
    return attempt([&] {
        if (Bridge::isValidLength(length))
            emit partyChosen(party.names());
        begin(length, party);
    });
}

void GameController::start(const QString &length)
{
    attempt([&] { begin(Input::length(length), std::nullopt); });
}

void GameController::startParty(const QString &length, const QStringList &names)
{
    attempt([&] {
        const Party party(names);
        startRelay(Input::length(length), party);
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
    emit refused(strayLetterError());
}

Error GameController::strayLetterError() const
{
    if (!m_match)
        return Error::NoGame;
    if (m_match->game.isOver())
        return Error::GameOver;
    return m_match->game.allows(Command::Retry) ? Error::NotAnAnswer : Error::NotAMove;
}

Refusal GameController::attempt(const std::function<void()> &request)
{
    Refusal refusal;
    try {
        request();
    } catch (const InvalidInput &invalid) {
        refusal = invalid.error();
    } catch (const IllegalState &illegal) {
        refusal = illegal.error();
    }
    if (refusal)
        emit refused(*refusal);
    return refusal;
}

void GameController::begin(int length, const std::optional<Party> &party)
{
    const Match match = party ? m_maker.relay(length, *party) : m_maker.ordinary(length);
    emit lengthChosen(length);
    open(match);
}

Refusal GameController::play(Command command)
{
    return attempt([&] {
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
    emit snapshotChanged(Snapshot::of(*m_match));
}
