#include "app/gamecontroller.h"

#include "model/text/input.h"

#include <utility>

GameController::GameController(MatchMaker maker, QObject *parent)
    : QObject(parent)
    , m_maker(std::move(maker))
{
}

void GameController::start(int length)
{
    runOrRefuse([&] {
        open(m_maker.ordinary(length));
        emit lengthChosen(length);
    });
}

void GameController::startTyped(const QString &length)
{
    try {
        start(Input::length(length));
    } catch (const InvalidInput &invalid) {
        emit lengthRefused(invalid.error());
    }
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
    const Wording warning = quitWarning();
    if (warning && !std::exchange(m_hasQuestionedQuit, true))
        emit quitQuestioned(warning);
    else
        play(Command::Quit);
}

Wording GameController::quitWarning() const
{
    if (!m_match || !m_match->game.allows(Command::Quit))
        return {};
    for (const auto &warning : m_quitWarnings) {
        if (Wording words = warning())
            return words;
    }
    return {};
}

void GameController::play(Command command)
{
    runOrRefuse([&] {
        Match &match = currentMatch();
        match.game.play(command);
        match.playedAt = m_maker.now();
        publish();
    });
}

void GameController::publish()
{
    const Match match = *m_match; // A copy, because a listener may call leave().
    m_hasQuestionedQuit = false;
    m_model.setTrail(match.game.trail());
    emit matchChanged(match);
    if (m_match)
        emit snapshotChanged(snapshot());
}

Snapshot GameController::snapshot() const
{
    return Snapshot::of(m_match.value(), m_maker.today());
}

void GameController::refuseKey(std::optional<Command> command)
{
    runOrRefuse([&] {
        const Game &game = currentMatch().game;
        const Error wrongLetter = game.isOver()                 ? Errors::GameOver
                                  : game.allows(Command::Retry) ? Errors::NotAnAnswer
                                                                : Errors::NotAMove;
        emit refused(command ? game.refusal(*command).value_or(wrongLetter) : wrongLetter);
    });
}

void GameController::startNext(int extraColumns)
{
    runOrRefuse([&] {
        const int length = currentMatch().game.bridge().length() + extraColumns;
        const Match next = m_maker.next(length, currentMatch());
        open(next);
        if (!next.party)
            emit lengthChosen(length);
    });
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

void GameController::runOrRefuse(const std::function<void()> &request)
{
    try {
        request();
    } catch (const InvalidInput &invalid) {
        emit refused(invalid.error());
    } catch (const IllegalState &illegal) {
        emit refused(illegal.error());
    }
}

Match &GameController::currentMatch()
{
    if (!m_match)
        throw IllegalState(Errors::NoGame);
    return *m_match;
}

#include "moc_gamecontroller.cpp"
