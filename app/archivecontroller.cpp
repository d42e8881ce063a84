#include "app/archivecontroller.h"

#include <utility>

using IfFinished = Archive::IfFinished;

ArchiveController::ArchiveController(StoreThread &store, MatchMaker maker, const Launch &launch)
    : m_store(store)
    , m_maker(std::move(maker))
{
    openFirstPage(launch);
    connect(&store, &StoreThread::changed, this, [this] {
        if (const auto blocked = std::exchange(m_blockedLaunch, std::nullopt))
            openFirstPage(*blocked);
    });
}

void ArchiveController::openFirstPage(const Launch &launch)
{
    const auto firstGame = [launch, maker = m_maker](Archive &archive) -> Answer<Match> {
        if (launch.daily)
            return archive.takeBridge(maker.daily(), IfFinished::Show);
        if (launch.code)
            return archive.takeBridge(maker.fromCode(*launch.code), IfFinished::Practise);
        return launch.startPage ? Error::NoGame : archive.takeGameToResume();
    };
    open(firstGame, [this, launch](Error error) {
        if (error == Error::RecordsBusy)
            m_blockedLaunch = launch;
        emit startPageWanted();
        if (error != Error::NoGame)
            emit refused(error);
    });
}

void ArchiveController::open(const Take &take, const StoreThread::Otherwise &otherwise)
{
    const auto unlessASpoiler = [take](Archive &archive) {
        const Answer<Match> taken = take(archive);
        const auto *match = std::get_if<Match>(&taken);
        const Refusal refusal = match ? archive.refuseSpoiler(*match) : Refusal();
        return refusal ? *refusal : taken;
    };
    m_store.ask(
        unlessASpoiler, [this](const Match &match) { emit matchReady(match); }, otherwise);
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
    const QDate today = dateInKorea(m_maker.now());
    if (day > today)
        emit refused(Error::FutureDay);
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
        return !refusalOf(taken) && std::get<Match>(taken).isPractice() ? Error::WalkedBefore
                                                                        : taken;
    });
}
