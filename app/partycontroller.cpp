#include "app/partycontroller.h"

#include "app/common/settings.h"

PartyController::PartyController(GameController &game, MatchMaker maker, Settings &settings)
    : m_game(game)
    , m_maker(std::move(maker))
    , m_settings(settings)
{
    connect(&game, &GameController::matchChanged, this, [this] { m_typedLength.reset(); });
}

void PartyController::prepare()
{
    const QList<Seat> seats = m_game.match() ? m_game.snapshot().seats : QList<Seat>();
    const bool hasWins = std::ranges::any_of(seats, &Seat::wins);
    emit prepared(m_settings.players(), m_typedLength.value_or(m_settings.length()), hasWins);
}

void PartyController::start(int length, const Party &party, bool keepsWins)
{
    const std::optional<Match> &last = m_game.match();
    m_game.open(keepsWins && last ? m_maker.regrouped(length, party, *last)
                                  : m_maker.relay(length, party));
    m_settings.setPlayers(party.names());
    m_settings.setLength(length);
    emit started();
}

void PartyController::forgetPlayers()
{
    m_settings.setPlayers({});
}

#include "moc_partycontroller.cpp"
