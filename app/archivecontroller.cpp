#include "app/archivecontroller.h"

#include <utility>

ArchiveController::ArchiveController(Archive &archive, MatchMaker maker, QObject *parent)
    : QObject(parent)
    , m_archive(archive)
    , m_maker(std::move(maker))
{
    connect(&archive, &Archive::changed, this, [this] {
        if (const auto request = std::exchange(m_postponed, nullptr))
            request();
    });
}

void ArchiveController::resumeLast(const std::optional<Match> &last)
{
    // A party's result is where its series goes on from.
    const bool goesOn = last && (!last->game.isOver() || last->party);
    const bool resumed = goesOn && !open(m_archive.takeStored(*last)).has_value();
    if (!resumed)
        postpone([this] { resumeLast(m_archive.lastPlayed()); });
}

Refusal ArchiveController::openDaily()
{
    return openBridge(m_maker.daily(), IfFinished::Show);
}

Refusal ArchiveController::openDay(QDate day)
{
    const QDate today = dateInKorea(m_maker.now());
    if (day > today)
        return Error::FutureDay;
    return day == today ? openDaily()
                        : openBridge(m_maker.fromCode(BridgeCode::daily(day)), IfFinished::Show);
}

Refusal ArchiveController::openShared(const SharedResult &shared)
{
    Match fresh = m_maker.fromCode(shared.code);
    fresh.rival = shared.score;
    return openBridge(fresh, shared.score ? IfFinished::Show : IfFinished::Practise);
}

Refusal ArchiveController::openBridge(Match fresh, IfFinished ifFinished)
{
    m_archive.enterIfFirst(fresh);
    // Trouble with the file must not keep anyone from playing, so asking twice starts it anyway.
    if (!m_postponed && postpone([this, fresh, ifFinished] { openBridge(fresh, ifFinished); }))
        return Error::RecordsBusy;
    const std::optional<Match> first = m_archive.firstSoloPlay(*fresh.code);
    if (first && (!first->game.isOver() || ifFinished == IfFinished::Show)) {
        if (const Refusal refusal = open(m_archive.take(first->id), fresh.rival);
            refusal != Error::Unreadable)
            return refusal;
    }
    fresh.isReplay = first && !first->game.commands().isEmpty();
    emit matchReady(fresh);
    return {};
}

Refusal ArchiveController::open(std::variant<Match, Error> taken, const std::optional<Score> &rival)
{
    auto *match = std::get_if<Match>(&taken);
    if (!match)
        return std::get<Error>(taken);
    if (const Refusal refusal = m_archive.refuseSpoiler(*match))
        return refusal;
    if (rival)
        match->rival = rival;
    emit matchReady(*match);
    return {};
}

/// If the records were busy just now, has `request` made again when they are free.
bool ArchiveController::postpone(const std::function<void()> &request)
{
    if (m_archive.file().isBusy())
        m_postponed = request;
    return m_archive.file().isBusy();
}
