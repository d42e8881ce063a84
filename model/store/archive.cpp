#include "model/store/archive.h"

#include "model/store/recovery/sidefiles.h"
#include "model/store/tables/gametable.h"
#include "model/store/tables/merge.h"

#include <QFileInfo>

#include <utility>

using namespace std::chrono_literals;

// This file writes games, archivereading.cpp reads them, and archivefriends.cpp does both for
// friends' results.

namespace {

/// A write waits this long. Started at once, it often takes the core on which the window is about
/// to paint the move.
constexpr auto timeToPaint = 5ms;

} // namespace

Archive::Archive(const QString &path, QObject *parent)
    : QObject(parent)
    , m_file(path)
    , m_claims(QFileInfo(m_file.path()).dir())
{
    for (QTimer *timer : {&m_nextWrite, &m_nextTry}) {
        timer->setSingleShot(true);
        connect(timer, &QTimer::timeout, this, &Archive::flush);
    }
    connect(&m_file, &GuardedFile::problemChanged, this, &Archive::problemChanged);
    connect(&m_file, &GuardedFile::changed, this, [this] {
        flush();
        emit changed();
    });
}

void Archive::saveSoon(const Match &match)
{
    if (m_file.hasChanged()) // The new file may lack the match that was in play until now.
        flush();
    m_inPlay = match;
    m_claims.take(match); // If another window plays it too, the merge keeps both.
    if (match.isBegun())
        queue(match);
    m_nextWrite.start(timeToPaint);
}

void Archive::saveIfDue()
{
    if (m_nextWrite.isActive())
        flush();
}

void Archive::leave()
{
    flush();
    const std::optional<Match> left = std::exchange(m_inPlay, std::nullopt);
    if (m_unsaved.isEmpty())
        m_claims.releaseAllBut({});
    // The next start would go back to a party's result.
    if (left && left->party && left->game.isOver())
        m_file.commit(
            [&](Connection &connection) { GameTable::unsetLastPlayed(connection, left->id); });
}

void Archive::discard(const Match &match)
{
    if (!m_claims.take(match))
        return;
    m_unsaved.removeIf([&](const Match &waiting) { return waiting.id == match.id; });
    m_file.commit([&](Connection &connection) { GameTable::discard(connection, match.id); });
}

bool Archive::flushPatiently()
{
    flush();
    if (!m_unsaved.isEmpty())
        sync(Connection::longPatience);
    return unsaved().isEmpty();
}

QList<Match> Archive::unsaved() const
{
    QList<Match> matches = m_unsaved;
    matches.removeIf([](const Match &match) { return match.game.commands().isEmpty(); });
    return matches;
}

void Archive::spill()
{
    if (!unsaved().isEmpty())
        Transfer::exportGames({.store = m_file.path(),
                               .file = SideFiles::nameForUnsaved(m_file.path()),
                               .unsaved = unsaved(),
                               .unsavedOnly = true});
}

Transfer::Result Archive::importFrom(const QString &file, const Transfer::Progress &progress,
                                     const Identity &me)
{
    flush();
    const auto commit = [this](const GameFile::Work &work) {
        if (m_file.commit(work, Connection::longPatience))
            throw InvalidInput(Errors::NotImported);
    };
    const Transfer::Result result = Transfer::importGames(file, commit, progress, me);
    flush();
    emit changed();
    return result;
}

bool Archive::erase()
{
    if (m_file.commit(GameTable::erase))
        return false;
    m_file.removeSideFiles();
    m_unsaved.clear();
    m_file.noteSaving({});
    if (const auto ended = std::exchange(m_inPlay, std::nullopt))
        emit erased(ended->id);
    emit changed();
    return true;
}

Refusal Archive::refusalFor(StoreTrouble failure, Error unlessBusy)
{
    if (!failure)
        return {};
    return failure == StoreFailure::Kind::Busy ? Errors::RecordsBusy : unlessBusy;
}

void Archive::queue(const Match &match)
{
    m_unsaved.removeIf([&](const Match &older) { return older.id == match.id; });
    m_unsaved.append(match);
}

/// One transaction writes what waits, and looks up the match in play.
void Archive::sync(std::chrono::milliseconds patience)
{
    m_nextWrite.stop();
    const std::optional<Match> inPlay = m_inPlay && m_inPlay->isBegun() ? m_inPlay : std::nullopt;
    std::optional<Match> stored;
    bool wasErased = false;
    const auto work = [&](Connection &connection) {
        for (const Match &match : std::as_const(m_unsaved))
            GameTable::save(connection, match);
        stored = inPlay ? GameTable::continuationOf(connection, *inPlay) : std::nullopt;
        wasErased = inPlay && !stored && GameTable::wasErased(connection, *inPlay);
    };
    const bool done = m_unsaved.isEmpty() ? !m_file.query(work) : commitUnsaved(work, patience);
    if (done && wasErased) {
        m_inPlay.reset();
        emit erased(inPlay->id);
    } else if (done && inPlay) {
        follow(*inPlay, stored);
    }
    if (m_unsaved.isEmpty())
        m_claims.releaseAllBut(m_inPlay);
    scheduleRetry();
}

bool Archive::commitUnsaved(const GameFile::Work &work, std::chrono::milliseconds patience)
{
    const auto dropThoseStored = [this](Connection &connection) {
        m_unsaved.removeIf(
            [&](const Match &match) { return GameTable::continuationOf(connection, match); });
    };
    const StoreTrouble failure = m_file.commit(work, patience);
    m_file.noteSaving(failure);
    if (!failure)
        m_unsaved.clear();
    else if (failure == StoreFailure::Kind::Unavailable)
        m_file.query(dropThoseStored); // A game that was only looked at is not unsaved.
    return !failure;
}

/// The file may have been merged into, or replaced by one that lacks the match.
void Archive::follow(const Match &match, std::optional<Match> stored)
{
    if (!stored) {
        queue(match);
        commitUnsaved([&](Connection &connection) { Merge::enter(connection, match); });
    } else if (stored->game.commands() != match.game.commands()
               || stored->isPractice != match.isPractice) {
        stored->id = match.id; // A merge may have renamed it.
        stored->origin = match.origin;
        m_inPlay = stored;
        emit revised(*stored);
    }
}

void Archive::scheduleRetry()
{
    using enum StoreFailure::Kind;
    if ((m_unsaved.isEmpty() && !m_file.readFailure()) || m_file.trouble() == NewerVersion)
        m_nextTry.stop();
    else
        m_nextTry.start(m_file.trouble() == Busy ? 1s : 3s);
}

#include "moc_archive.cpp"
