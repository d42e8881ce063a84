#include "app/archivecontroller.h"

#include "app/common/settings.h"

#include <utility>

using IfFinished = Archive::IfFinished;

/// Wraps a question for a match in the checks that come before any match is opened.
auto ArchiveController::checked(const Take &take) const
{
    return [take, me = m_settings.identity()](Archive &archive) -> Answer<Opening> {
        const Answer<Match> taken = take(archive);
        const auto *match = std::get_if<Match>(&taken);
        if (const Refusal refusal = match ? archive.refuseSpoiler(*match) : refusalOf(taken))
            return *refusal;
        const bool isFresh = match->counts() && !match->isBegun();
        return Opening{*match,
                       isFresh ? archive.findMineElsewhere(*match->code, me) : std::nullopt};
    };
}

ArchiveController::ArchiveController(StoreThread &store, GameController &game, MatchMaker maker,
                                     const Settings &settings, const Launch &launch)
    : m_store(store)
    , m_game(game)
    , m_maker(std::move(maker))
    , m_settings(settings)
{
    connect(&game, &GameController::matchChanged, &store, &StoreThread::save);
    connect(&game, &GameController::matchChanged, this, [this] {
        m_blockedLaunch.reset();
        emit unfinishedChanged(std::nullopt);
    });
    connect(&game, &GameController::matchLeft, &store, &StoreThread::leave);
    connect(&game, &GameController::matchLeft, this, &ArchiveController::fetchUnfinished);
    connect(&store, &StoreThread::changed, this, &ArchiveController::fetchUnfinished);
    connect(&store, &StoreThread::revised, this, &ArchiveController::followStored);
    connect(&store, &StoreThread::erased, this, &ArchiveController::followErasure);
    connect(&store, &StoreThread::changed, this, &ArchiveController::retryLaunch);
    if (settings.isPlayerInDoubt()) // A game takes its tag as it begins.
        connect(&settings, &Settings::playerSettled, this, [=, this] { openFirstGame(launch); });
    else
        openFirstGame(launch);
}

void ArchiveController::openFirstGame(const Launch &launch)
{
    const auto showStartPage = [this, launch](Error error) {
        if (error == Errors::RecordsBusy)
            m_blockedLaunch = launch;
        m_game.leave();
        if (error != Errors::NoGame)
            emit refused(error);
    };
    m_store.askHoldingInput(
        this, checked(firstGameOf(launch)), [this](const Opening &opening) { begin(opening); },
        showStartPage);
}

ArchiveController::Take ArchiveController::firstGameOf(const Launch &launch) const
{
    if (launch.daily)
        return [fresh = m_maker.daily()](Archive &archive) {
            return archive.takeBridge(fresh, IfFinished::Show);
        };
    if (launch.code)
        return [fresh = m_maker.fromCode(*launch.code)](Archive &archive) {
            return archive.takeBridge(fresh, IfFinished::Practise);
        };
    return [launch](Archive &archive) {
        return launch.startPage ? Errors::NoGame : archive.takeGameToResume();
    };
}

void ArchiveController::begin(const Opening &opening)
{
    const auto &[match, mineElsewhere] = opening;
    if (!mineElsewhere)
        return m_game.open(match);
    // At a launch no page is showing yet, and the question needs the start page behind it.
    if (!m_game.match())
        m_game.leave();
    emit ownerQuestioned(match, *mineElsewhere);
}

void ArchiveController::answerOwner(Match fresh, bool isMine)
{
    fresh.isPractice = isMine;
    m_game.open(fresh);
}

/// The player has not asked for this, and may be typing, so the window does not wait for it.
void ArchiveController::retryLaunch()
{
    if (!m_blockedLaunch)
        return;
    const auto resumeIfStillWanted = [this](const Opening &opening) {
        if (std::exchange(m_blockedLaunch, std::nullopt))
            begin(opening);
    };
    m_store.askInBackground(
        this, checked(firstGameOf(*m_blockedLaunch)), resumeIfStillWanted, [this](Error error) {
            if (error != Errors::RecordsBusy && std::exchange(m_blockedLaunch, std::nullopt))
                error == Errors::NoGame ? m_game.leave() : emit refused(error);
        });
}

void ArchiveController::fetchUnfinished()
{
    if (m_game.match())
        return;
    m_store.askInBackground(
        this, std::mem_fn(&Archive::readUnfinished), [this](const std::optional<Match> &match) {
            const QDate today = m_maker.today();
            const bool isOffered = match && !(match->counts() && match->dayAsOf(today) == today);
            emit unfinishedChanged(isOffered ? std::optional(Snapshot::of(*match, today))
                                             : std::nullopt);
        });
}

void ArchiveController::open(const Take &take)
{
    m_store.askHoldingInput(this, checked(take), [this](const Opening &opening) {
        emit granted();
        begin(opening);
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
