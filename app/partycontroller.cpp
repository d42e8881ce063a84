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
    const Snapshot game = m_game.match() ? m_game.snapshot() : Snapshot();
    emit prepared({.names = m_settings.players(),
                   .length = m_typedLength.value_or(m_settings.length()),
                   .hasWins = std::ranges::any_of(game.seats, &Seat::wins),
                   .isMidRound = !game.seats.isEmpty() && !game.isOver() && game.commandCount > 0});
}

void PartyController::start(int length, const Party &party, bool keepsWins)
{
    const std::optional<Match> last = m_game.match();
    m_game.open(keepsWins && last ? m_maker.regrouped(length, party, *last)
                                  : m_maker.relay(length, party));
    if (last && last->party && !last->game.isOver())
        emit roundAbandoned(*last);
    m_settings.setPlayers(party.names());
    m_settings.setLength(length);
    emit started();
}

void PartyController::forgetPlayers()
{
    if (!m_settings.forgetPlayers())
        emit refused(Errors::PlayersKept);
}

#include "moc_partycontroller.cpp"
