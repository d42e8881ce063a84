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
    const std::optional<Match> last = m_archive.lastPlayed();
    if (!last || last->game.isOver())
        return;
    const auto taken = m_archive.take(last->id);
    if (const auto *match = std::get_if<Match>(&taken))
        emit matchReady(*match);
}

void ArchiveController::resume(QUuid id)
{
    const auto taken = m_archive.take(id);
    if (const auto *match = std::get_if<Match>(&taken))
        emit matchReady(*match);
    else
        emit refused(std::get<Error>(taken));
}

void ArchiveController::openDaily()
{
    const Match fresh = m_maker.daily();
    const std::optional<Match> begun = m_archive.firstSoloPlay(*fresh.code);
    if (!begun) {
        emit matchReady(fresh);
        return;
    }
    const auto taken = m_archive.take(begun->id);
    if (const auto *match = std::get_if<Match>(&taken))
        emit matchReady(*match);
    else if (std::get<Error>(taken) == Error::OpenElsewhere)
        emit refused(Error::OpenElsewhere);
    else
        emit matchReady(fresh); // Trouble with the file must not keep anyone from playing.
}

void ArchiveController::openRecords()
{
    // The history first: if it finds the file damaged, the records must be the new file's too.
    m_archive.flush();
    m_history.reload();
    if (const auto records = m_archive.records())
        emit recordsReady(*records);
    else
        emit refused(Error::Unreadable);
}

void ArchiveController::eraseRecords()
{
    if (m_archive.erase())
        openRecords();
    else
        emit refused(Error::NotErased);
}
