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

Answer<std::optional<Match>> firstGame(Archive &archive, const MatchMaker &maker,
                                       const ArchiveController::Launch &launch)
{
    if (launch.startPage)
        return std::nullopt;
    if (!launch.code && !launch.daily)
        return archive.takeGameToResume();
    const Answer<Match> taken =
        unlessASpoiler(archive, launch.daily ? archive.takeBridge(maker.daily(), IfFinished::Show)
                                             : archive.takeBridge(maker.fromCode(*launch.code),
                                                                  IfFinished::Practise));
    return std::visit([](const auto &held) -> Answer<std::optional<Match>> { return held; }, taken);
}

} // namespace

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
    m_store.ask(
        [maker = m_maker, launch](Archive &archive) { return firstGame(archive, maker, launch); },
        [this](const std::optional<Match> &match) {
            if (match)
                emit matchReady(*match);
            else
                emit startPageWanted();
        },
        [this, launch](Error error) {
            if (error == Error::RecordsBusy)
                m_blockedLaunch = launch;
            emit startPageWanted();
        });
}

template <typename Take>
void ArchiveController::open(Take take)
{
    m_store.ask([take](Archive &archive) { return unlessASpoiler(archive, take(archive)); },
                [this](const Match &match) { emit matchReady(match); });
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
