#include "app/archivecontroller.h"

#include <utility>

ArchiveController::ArchiveController(Archive &archive, MatchMaker maker, QObject *parent)
    : QObject(parent)
    , m_archive(archive)
    , m_maker(std::move(maker))
    , m_history([&archive](qint64 before, int count) { return archive.history(before, count); })
{
    connect(&archive, &Archive::changed, this, [this] {
        if (const auto request = std::exchange(m_postponed, nullptr))
            request();
    });
}

void ArchiveController::resumeLast()
{
    if (const auto last = m_archive.lastPlayed(); last && !last->game.isOver())
        resume(last->id);
    else
        postpone([this] { resumeLast(); });
}

Refusal ArchiveController::resume(QUuid id)
{
    const auto taken = m_archive.take(id);
    if (const auto *error = std::get_if<Error>(&taken))
        return *error;
    emit matchReady(std::get<Match>(taken));
    return {};
}

Refusal ArchiveController::openDaily()
{
    const Match fresh = m_maker.daily();
    m_archive.enterIfFirst(fresh);
    // Trouble with the file must not keep anyone from playing, so asking twice starts it anyway.
    if (!m_postponed && postpone([this] { openDaily(); }))
        return Error::RecordsBusy;
    if (const auto begun = m_archive.firstSoloPlay(*fresh.code)) {
        if (const Refusal refusal = resume(begun->id); refusal != Error::Unreadable)
            return refusal;
    }
    emit matchReady(fresh);
    return {};
}

void ArchiveController::openCode(BridgeCode code)
{
    emit matchReady(m_maker.fromCode(code));
}

Refusal ArchiveController::openRecords()
{
    m_archive.flush();
    const std::optional<Records> records = readRecords();
    if (!records)
        return m_archive.file().isBusy() ? Error::RecordsBusy : Error::Unreadable;
    emit recordsReady(*records);
    return {};
}

void ArchiveController::refreshRecords()
{
    if (const auto records = readRecords())
        emit recordsRefreshed(*records);
}

Refusal ArchiveController::eraseRecords()
{
    if (!m_archive.erase())
        return Error::NotErased;
    emit erased();
    return openRecords();
}

Refusal ArchiveController::review(int row)
{
    const std::optional<Match> &match = m_history.entry(row).match;
    if (!match)
        return Error::Unreadable;
    emit reviewReady(Review::of(*match));
    return {};
}

std::optional<Records> ArchiveController::readRecords()
{
    std::optional<Records> records = m_archive.records();
    if (records)
        m_history.reload();
    return records;
}

/// If the records were busy just now, has `request` made again when they are free.
bool ArchiveController::postpone(const std::function<void()> &request)
{
    if (m_archive.file().isBusy())
        m_postponed = request;
    return m_archive.file().isBusy();
}
