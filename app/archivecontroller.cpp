#include "app/archivecontroller.h"

#include <utility>

using IfFinished = Archive::IfFinished;

namespace {

Answer<Match> unlessASpoiler(Archive &archive, const Answer<Match> &taken)
{
    const auto *match = std::get_if<Match>(&taken);
    const Refusal refusal = match ? archive.refuseSpoiler(*match) : Refusal();
    return refusal ? *refusal : taken;
}

} // namespace

ArchiveController::ArchiveController(StoreThread &store, GameController &game, MatchMaker maker,
                                     const Launch &launch)
    : m_store(store)
    , m_game(game)
    , m_maker(std::move(maker))
{
    connect(&game, &GameController::matchChanged, &store, &StoreThread::save);
    connect(&game, &GameController::matchChanged, this, [this] { m_blockedLaunch.reset(); });
    connect(&game, &GameController::matchLeft, &store, &StoreThread::leave);
    connect(&store, &StoreThread::revised, this, &ArchiveController::followStored);
    connect(&store, &StoreThread::erased, this, &ArchiveController::followErasure);
    connect(&store, &StoreThread::changed, this, &ArchiveController::retryLaunch);
    const auto showStartPage = [this, launch](Error error) {
        if (error == Errors::RecordsBusy)
            m_blockedLaunch = launch;
        m_game.leave();
        if (error != Errors::NoGame)
            emit refused(error);
    };
    m_store.askHoldingInput(
        this, firstGameOf(launch), [this](const Match &match) { m_game.open(match); },
        showStartPage);
}

ArchiveController::Take ArchiveController::firstGameOf(const Launch &launch) const
{
    return [launch, maker = m_maker](Archive &archive) -> Answer<Match> {
        if (launch.daily)
            return unlessASpoiler(archive, archive.takeBridge(maker.daily(), IfFinished::Show));
        if (launch.code)
            return unlessASpoiler(
                archive, archive.takeBridge(maker.fromCode(*launch.code), IfFinished::Practise));
        return launch.startPage ? Errors::NoGame : archive.takeGameToResume();
    };
}

/// The player has not asked for this, and may be typing, so the window does not wait for it.
void ArchiveController::retryLaunch()
{
    if (!m_blockedLaunch)
        return;
    const auto resumeIfStillWanted = [this](const Match &match) {
        if (m_blockedLaunch)
            m_game.open(match);
    };
    m_store.askInBackground(
        this, firstGameOf(*m_blockedLaunch), resumeIfStillWanted, [this](Error error) {
            if (error != Errors::RecordsBusy && std::exchange(m_blockedLaunch, std::nullopt))
                error == Errors::NoGame ? m_game.leave() : emit refused(error);
        });
}

void ArchiveController::open(const Take &take)
{
    m_store.askHoldingInput(
        this, [take](Archive &archive) { return unlessASpoiler(archive, take(archive)); },
        [this](const Match &match) {
            m_game.open(match);
            emit opened();
        });
}

void ArchiveController::resume(QUuid id)
{
    open([id](Archive &archive) { return archive.take(id); });
}

void ArchiveController::openDaily()
{
    openBridge(m_maker.daily(), IfFinished::Show);
}

void ArchiveController::openDay(QDate day)
{
    const QDate today = m_maker.today();
    if (day > today)
        emit refused(Errors::FutureDay);
    else if (day == today)
        openDaily();
    else
        openBridge(m_maker.fromCode(BridgeCode::daily(day)), IfFinished::Show);
}

void ArchiveController::openCode(BridgeCode code)
{
    openBridge(m_maker.fromCode(code), IfFinished::Practise);
}

void ArchiveController::openBridge(const Match &fresh, IfFinished ifFinished)
{
    open([=](Archive &archive) { return archive.takeBridge(fresh, ifFinished); });
}

void ArchiveController::openContest(BridgeCode code)
{
    open([fresh = m_maker.fromCode(code)](Archive &archive) {
        const Answer<Match> taken = archive.takeBridge(fresh, IfFinished::Show);
        return !refusalOf(taken) && std::get<Match>(taken).isPractice ? Errors::WalkedBefore
                                                                      : taken;
    });
}

/// The store has more of the match in play, or knows better whether it is practice.
void ArchiveController::followStored(const Match &stored)
{
    std::optional<Match> match = m_game.match();
    if (!match || match->id != stored.id)
        return;
    const QList<Command> &mine = match->game.commands();
    if (stored.game.commands().mid(0, mine.size()) == mine)
        return m_game.open(stored);
    // The player has made more moves since the store looked, so those are kept.
    if (std::exchange(match->isPractice, stored.isPractice) != stored.isPractice)
        m_game.open(*match);
}

void ArchiveController::followErasure(QUuid id)
{
    if (m_game.match() && m_game.match()->id == id)
        m_game.leave();
}

#include "moc_archivecontroller.cpp"
