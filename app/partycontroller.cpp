#include "app/partycontroller.h"

#include "app/common/settings.h"

PartyController::PartyController(StoreThread &store, GameController &game, MatchMaker maker,
                                 Settings &settings)
    : m_store(store)
    , m_game(game)
    , m_maker(std::move(maker))
    , m_settings(settings)
{
    connect(&game, &GameController::matchChanged, this, [this] { m_typedLength.reset(); });
    game.addQuitWarning([this] { return quitWarning(); });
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
    const QDateTime lastMidnight = nextMidnightInKorea(m_maker.now()).addDays(-1);
    m_store.askHoldingInput(
        this,
        [=](Archive &archive) {
            return Answer<Archive::PartyRounds>(archive.readPartyRounds(lastMidnight));
        },
        [this](const Archive::PartyRounds &found) { offer(found.first, found.second); },
        [this](Error busy) { offer({}, busy); });
}

void PartyController::offer(QList<Match> rounds, Refusal unread)
{
    if (isPlaying()) { // The party on screen is meant, even if another was played since.
        rounds.removeIf([this](const Match &round) { return round.id == m_game.match()->id; });
        rounds.append(*m_game.match());
    }
    m_offeredRound = rounds.isEmpty() ? std::nullopt : std::optional(rounds.last());
    PartySetup setup = PartySetup::after(rounds, m_maker.today());
    if (rounds.isEmpty() && !unread)
        setup.lineup.add(m_settings.players());
    setup.soloLength = m_typedLength.value_or(m_settings.length());
    setup.areRecordsUnread = unread.has_value();
    emit prepared(setup, m_roster);
}

void PartyController::start(int length, const Party &party, const std::optional<Series> &series)
{
    m_game.open(series ? m_maker.continued(length, party, *series) : m_maker.relay(length, party));
    // A round that is played again goes. Another party's stays, as the record of who had a turn.
    const std::optional<Match> last = std::exchange(m_offeredRound, std::nullopt);
    if (series && last && !last->game.isOver())
        m_store.discard(*last);
    emit started();
}

void PartyController::forgetPlayers()
{
    m_roster.reset();
    if (!m_settings.forgetPlayers())
        emit refused(Errors::PlayersKept);
}

#include "moc_partycontroller.cpp"
