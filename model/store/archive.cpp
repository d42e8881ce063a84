#include "model/store/archive.h"

#include "model/store/recovery/sidefiles.h"
#include "model/store/tables/gametable.h"
#include "model/store/tables/recordtable.h"
#include "model/store/transfer.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

using namespace std::chrono_literals;
using Sync = GameFile::Sync;

namespace {

bool isSameState(const Match &one, const Match &other)
{
    return one.id == other.id && one.game.commands() == other.game.commands()
           && one.rival == other.rival;
}

} // namespace

Archive::Archive(const QString &path, QObject *parent)
    : QObject(parent)
    , m_file(path)
    , m_claims(QFileInfo(path).dir())
{
    // It runs only while something waits, so an idle game never wakes.
    m_retryTimer.setSingleShot(true);
    connect(&m_retryTimer, &QTimer::timeout, this, &Archive::retry);
    connect(&m_file, &GuardedFile::problemChanged, this, &Archive::problemChanged);
    connect(&m_file, &GuardedFile::changed, this, [this] {
        queueIfMissing();
        write(Sync::Now);
        emit changed();
    });
}

void Archive::save(const Match &match)
{
    const bool goesOn = m_inHand && m_inHand->id == match.id;
    if (!goesOn && m_file.hasChanged())
        queueIfMissing();
    const std::optional<Match> taken = std::exchange(m_taken, std::nullopt);
    m_inHand = match;
    m_inHandSince = QDateTime::currentDateTimeUtc();
    if (!taken || !isSameState(*taken, match))
        queue(match);
    else if (!match.game.isOver())
        m_file.tryWrite(
            [&](Connection &connection) { GameTable::setLastPlayed(connection, match.id); },
            Sync::Later);
    // A mere move rewrites one row. What adds rows to the tables and indexes waits for the disk.
    write(goesOn && !match.game.isOver() && m_unsaved.size() == 1 ? Sync::Later : Sync::Now);
}

void Archive::leave()
{
    if (m_file.hasChanged())
        queueIfMissing();
    const std::optional<Match> left = std::exchange(m_inHand, std::nullopt);
    write(Sync::Now);
    // The next start would go back to a party's result.
    if (left && left->party && left->game.isOver())
        m_file.tryWrite(
            [&](Connection &connection) { GameTable::unsetLastPlayed(connection, left->id); },
            Sync::Later);
}

void Archive::flush()
{
    if (m_file.hasChanged())
        queueIfMissing();
    write(Sync::Now);
}

bool Archive::flushPatiently()
{
    flush();
    write(Sync::Now, 2500ms);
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

void Archive::enterIfFirst(const Match &fresh)
{
    if (firstSoloPlay(fresh.code.value()) || m_file.isBusy()
        || m_claims.take(fresh.id) != Claims::Outcome::Held)
        return;
    const auto enter = [&](Connection &connection) {
        if (!GameTable::firstSoloPlay(connection, *fresh.code))
            GameTable::save(connection, fresh);
    };
    m_file.tryWrite(enter, Sync::Now, 1s);
    scheduleRetry();
}

std::variant<Match, Error> Archive::take(QUuid id)
{
    if (const auto waiting = std::ranges::find(m_unsaved, id, &Match::id);
        waiting != m_unsaved.end())
        return *waiting;
    const std::optional<Match> stored = load(id);
    return stored ? takeStored(*stored) : Error::Unreadable;
}

std::variant<Match, Error> Archive::takeStored(const Match &stored)
{
    if (stored.game.isOver())
        return m_taken.emplace(stored);
    const Claims::Outcome claim = m_claims.take(stored.id);
    if (claim == Claims::Outcome::HeldElsewhere)
        return Error::OpenElsewhere;
    if (claim == Claims::Outcome::Failed)
        m_file.reportUnwritable();
    // Until the claim was ours, another window could still move.
    const std::optional<Match> latest = m_file.hasChanged() ? load(stored.id) : stored;
    if (!latest)
        return Error::Unreadable;
    return m_taken.emplace(*latest);
}

std::optional<Match> Archive::lastPlayed()
{
    return read<std::optional<Match>>(GameTable::lastPlayed);
}

std::optional<Match> Archive::firstSoloPlay(BridgeCode code)
{
    auto stored = read<std::optional<Match>>(
        [&](Connection &connection) { return GameTable::firstSoloPlay(connection, code); });
    const auto waiting = std::ranges::find_if(m_unsaved, [&](const Match &match) {
        return stored ? match.id == stored->id : match.code == code && !match.party;
    });
    return waiting != m_unsaved.end() ? *waiting : stored;
}

Refusal Archive::refuseSpoiler(const Match &match)
{
    if (!match.isReplay || !match.code)
        return {};
    const std::optional<Match> first = firstSoloPlay(*match.code);
    if (!first && m_file.isBusy())
        return Error::RecordsBusy;
    if (first && first->id != match.id && !first->isReplay && !first->game.isOver())
        return Error::FirstPlayUnfinished;
    return {};
}

QList<HistoryEntry> Archive::history(qint64 before, int count)
{
    return historyOf(HistoryFilter::All, before, count);
}

QList<HistoryEntry> Archive::historyOf(HistoryFilter filter, qint64 before, int count)
{
    return read<QList<HistoryEntry>>([&](Connection &connection) {
        return GameTable::history(connection, before, count, filter);
    });
}

Standing Archive::standing(const QDateTime &now)
{
    auto standing = read<Standing>(
        [&](Connection &connection) { return RecordTable::standing(connection, now); });
    standing.now = now;
    for (const Match &match : std::as_const(m_unsaved)) {
        const std::optional<QDate> day = match.dayAsOf(standing.today());
        if (day && !match.isReplay && standing.stateOf(*day) <= DayState::Begun)
            standing.days[*day] =
                dayStateOf(*day, match.startedAt,
                           match.game.isOver() ? std::optional(match.game.score()) : std::nullopt);
    }
    return standing;
}

std::optional<int> Archive::longestBeaten(QUuid id)
{
    return read<std::optional<int>>(
        [&](Connection &connection) { return RecordTable::longestBeaten(connection, id); });
}

std::optional<Records> Archive::records()
{
    Records records;
    const bool done =
        m_file.read([&](Connection &connection) { records = RecordTable::read(connection); });
    scheduleRetry();
    return done ? std::optional(records) : std::nullopt;
}

bool Archive::erase()
{
    const auto eraseAll = [](Connection &connection) {
        GameTable::erase(connection, QDateTime::currentDateTimeUtc());
    };
    if (!m_file.tryWrite(eraseAll, Sync::Now))
        return false;
    std::ranges::for_each(SideFiles::awaitingRescue(m_file.path()), SideFiles::markRescued);
    m_unsaved.clear();
    m_inHand.reset();
    m_file.write([](Connection &) {}); // It can be written, whatever was said before.
    return true;
}

/// An empty result if there is no file yet, or it cannot be read.
template <typename Result>
Result Archive::read(const std::function<Result(Connection &)> &query)
{
    Result result = {};
    m_file.read([&](Connection &connection) { result = query(connection); });
    scheduleRetry();
    return result;
}

std::optional<Match> Archive::load(QUuid id)
{
    return read<std::optional<Match>>(
        [&](Connection &connection) { return GameTable::load(connection, id); });
}

void Archive::queue(const Match &match)
{
    m_unsaved.removeIf([&](const Match &older) { return older.id == match.id; });
    m_unsaved.append(match);
}

void Archive::write(Sync sync, std::chrono::milliseconds patience)
{
    std::optional<QUuid> replay;
    const auto saveAll = [&](Connection &connection) {
        for (const Match &match : std::as_const(m_unsaved))
            replay = GameTable::save(connection, match) && !match.isReplay ? std::optional(match.id)
                                                                           : std::nullopt;
    };
    if (!m_unsaved.isEmpty() && claimUnsaved() && m_file.write(saveAll, sync, patience))
        m_unsaved.clear();
    scheduleRetry();
    if (!m_unsaved.isEmpty())
        return;
    m_claims.releaseAllBut(m_inHand && !m_inHand->game.isOver() ? std::optional(m_inHand->id)
                                                                : std::nullopt);
    if (replay)
        emit replayFound(*replay);
}

/// Another window's claim is no obstacle: if two do play one game, the merge keeps both.
bool Archive::claimUnsaved()
{
    const bool failed = std::ranges::any_of(m_unsaved, [this](const Match &match) {
        return !match.game.isOver() && m_claims.take(match.id) == Claims::Outcome::Failed;
    });
    if (failed)
        m_file.reportUnwritable();
    return !failed;
}

/// The file may have been replaced or deleted. A game that the player has erased stays away.
void Archive::queueIfMissing()
{
    if (!m_inHand)
        return;
    const bool accountedFor = read<bool>([this](Connection &connection) {
        return GameTable::holds(connection, *m_inHand)
               || GameTable::wasErasedSince(connection, m_inHandSince);
    });
    if (!accountedFor)
        queue(*m_inHand);
}

void Archive::scheduleRetry()
{
    if ((m_unsaved.isEmpty() && !m_file.isUnreadable() && !m_file.isBusy()) || !m_file.mayRecover())
        m_retryTimer.stop();
    else
        m_retryTimer.start(m_file.isBusy() ? 1s : 3s);
}

void Archive::retry()
{
    if (m_unsaved.isEmpty())
        m_file.read([](Connection &) {});
    write(Sync::Now);
}
