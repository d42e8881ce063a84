#include "app/partycontroller.h"

#include "app/common/settings.h"

PartyController::PartyController(GameController &game, MatchMaker maker, Settings &settings)
    : m_game(game)
    , m_maker(std::move(maker))
    , m_settings(settings)
{
    connect(&game, &GameController::matchChanged, this, &PartyController::followMatch);
    game.addQuitWarning([this] { return quitWarning(); });
}

void PartyController::followMatch(const Match &match)
{
    m_typedLength.reset();
    if (match.party)
        m_lastRound = match;
}

Wording PartyController::quitWarning() const
{
    if (!isPlaying())
        return {};
    return
        [] { return tr("Quit once more to end this round for everyone. Retry passes the turn."); };
}

void PartyController::prepare()
{
    const Snapshot last = m_lastRound ? Snapshot::of(*m_lastRound, m_maker.today()) : Snapshot();
    QStringList names;
    std::ranges::transform(last.seats, std::back_inserter(names), &Seat::name);
    emit prepared({.names = m_lastRound ? names : m_settings.players(),
                   .length = m_typedLength.value_or(m_settings.length()),
                   .hasWins = std::ranges::any_of(last.seats, &Seat::wins),
                   .isPlaying = isPlaying(),
                   .isMidRound = isPlaying() && !last.isOver() && last.commandCount > 0},
                  m_roster);
}

void PartyController::start(int length, const Party &party, bool keepsWins)
{
    const std::optional<Match> last = m_lastRound;
    const bool abandons = isPlaying() && !last->game.isOver();
    m_game.open(last ? m_maker.regrouped(length, party, *last, keepsWins)
                     : m_maker.relay(length, party));
    if (abandons)
        emit roundAbandoned(*last);
    m_settings.setPlayers(party.names());
    m_settings.setLength(length);
    emit started();
}

void PartyController::forgetPlayers()
{
    m_lastRound.reset();
    m_roster.reset();
    if (!m_settings.forgetPlayers())
        emit refused(Errors::PlayersKept);
}

#include "moc_partycontroller.cpp"
