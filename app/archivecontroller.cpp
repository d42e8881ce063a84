#include "app/archivecontroller.h"

ArchiveController::ArchiveController(Archive &archive, MatchMaker maker, QObject *parent)
    : QObject(parent)
    , m_archive(archive)
    , m_maker(std::move(maker))
    , m_history([&archive](qint64 before, int count) { return archive.history(before, count); })
{
}

void ArchiveController::resumeLast()
{
    if (const auto last = m_archive.lastPlayed(); last && !last->game.isOver())
        resume(last->id);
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
    if (const auto begun = m_archive.firstSoloPlay(*fresh.code)) {
        // Trouble with the file must not keep anyone from playing.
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
    // The history first: if it finds the file damaged, the records must be the new file's too.
    m_archive.flush();
    m_history.reload();
    const std::optional<Records> records = m_archive.records();
    if (!records)
        return Error::Unreadable;
    emit recordsReady(*records);
    return {};
}

Refusal ArchiveController::eraseRecords()
{
    return m_archive.erase() ? openRecords() : Error::NotErased;
}

Refusal ArchiveController::review(int row)
{
    const std::optional<Match> &match = m_history.entry(row).match;
    if (!match)
        return Error::Unreadable;
    emit reviewReady(Review::of(*match));
    return {};
}
