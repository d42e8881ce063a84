#include "model/store/archive.h"

#include "model/store/gametable.h"
#include "model/store/recordtable.h"

#include <QFileInfo>

#include <algorithm>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

Archive::Archive(const QString &path, QObject *parent)
    : QObject(parent)
    , m_file(path)
    , m_claims(QFileInfo(path).dir())
{
    // It runs only while something waits, so an idle game never wakes.
    m_retryTimer.setSingleShot(true);
    m_retryTimer.setInterval(3s);
    connect(&m_retryTimer, &QTimer::timeout, this, &Archive::flush);
}

void Archive::save(const Match &match)
{
    m_current = match.game.isOver() ? std::nullopt : std::optional(match);
    m_unsaved.removeIf([&](const Match &older) { return older.id == match.id; });
    m_unsaved.append(match);
    flush();
}

void Archive::leave()
{
    m_current.reset();
    flush();
}

void Archive::flush()
{
    if (!m_unsaved.isEmpty() && guarded([this] { writeUnsaved(); })) {
        m_unsaved.clear();
        report(m_failure, std::nullopt);
    }
    if (!m_unsaved.isEmpty()) {
        m_retryTimer.start();
        return;
    }
    m_retryTimer.stop();
    m_claims.releaseAllBut(m_current ? std::optional(m_current->id) : std::nullopt);
}

void Archive::writeUnsaved()
{
    for (const Match &match : std::as_const(m_unsaved)) {
        if (m_claims.take(match.id) != Claims::Outcome::Held)
            throw StoreFailure(StoreFailure::Kind::Unavailable, u"no lock"_s);
    }
    m_file.write([this](Connection &connection) {
        for (const Match &match : std::as_const(m_unsaved))
            GameTable::save(connection, match);
    });
}

std::variant<Match, Error> Archive::take(QUuid id)
{
    if (const auto unsaved = std::ranges::find(m_unsaved, id, &Match::id);
        unsaved != m_unsaved.end())
        return *unsaved;
    const Claims::Outcome claim = m_claims.take(id);
    if (claim == Claims::Outcome::HeldElsewhere)
        return Error::OpenElsewhere;
    if (claim == Claims::Outcome::Failed) {
        report(m_failure, StoreProblem{StoreProblem::Kind::NotSaving, m_file.path()});
        return Error::Unreadable;
    }
    // Read only now: until the claim was ours, another window could still move.
    const auto match = read<std::optional<Match>>(
        [&](Connection &connection) { return GameTable::load(connection, id); });
    if (!match)
        return Error::Unreadable;
    return *match;
}

std::optional<Match> Archive::lastPlayed()
{
    return read<std::optional<Match>>(GameTable::lastPlayed);
}

std::optional<Match> Archive::firstSoloPlay(BridgeCode code)
{
    auto stored = read<std::optional<Match>>(
        [&](Connection &connection) { return GameTable::firstSoloPlay(connection, code); });
    const auto unsaved = std::ranges::find_if(m_unsaved, [&](const Match &match) {
        return stored ? match.id == stored->id : match.code == code && !match.party;
    });
    return unsaved != m_unsaved.end() ? *unsaved : stored;
}

QList<HistoryEntry> Archive::history(qint64 before, int count)
{
    return read<QList<HistoryEntry>>(
        [&](Connection &connection) { return GameTable::history(connection, before, count); });
}

std::optional<Records> Archive::records()
{
    if (!m_file.exists())
        return Records();
    return read<std::optional<Records>>(RecordTable::read);
}

bool Archive::erase()
{
    if (!guarded([this] { m_file.write(GameTable::erase); }))
        return false;
    m_unsaved.clear();
    return true;
}

/// An empty result if there is no file yet, or it cannot be read.
template <typename Result>
Result Archive::read(const std::function<Result(Connection &)> &query)
{
    Result result;
    if (m_file.exists())
        guarded([&] { result = query(m_file.open()); });
    return result;
}

bool Archive::guarded(const std::function<void()> &work)
{
    auto failure = failureOf(work);
    if (failure == StoreFailure::Kind::Damaged && replaceDamagedFile())
        failure = failureOf(work);
    if (!failure)
        return true;
    const bool newer = failure == StoreFailure::Kind::NewerVersion;
    report(m_failure,
           StoreProblem{newer ? StoreProblem::Kind::NewerVersion : StoreProblem::Kind::NotSaving,
                        m_file.path()});
    return false;
}

std::optional<StoreFailure::Kind> Archive::failureOf(const std::function<void()> &work)
{
    try {
        work();
        return std::nullopt;
    } catch (const StoreFailure &failure) {
        m_file.close();
        return failure.kind();
    }
}

bool Archive::replaceDamagedFile()
{
    const auto newName = m_file.isDamaged() ? m_file.setAside() : std::nullopt;
    if (!newName)
        return false;
    report(m_setAside, StoreProblem{StoreProblem::Kind::SetAside, *newName});
    // The game on screen went with the old file.
    if (m_current && m_unsaved.isEmpty()) {
        m_unsaved.append(*m_current);
        m_retryTimer.start();
    }
    return true;
}

void Archive::report(std::optional<StoreProblem> &slot, const std::optional<StoreProblem> &problem)
{
    const std::optional<StoreProblem> before = this->problem();
    slot = problem;
    if (this->problem() != before)
        emit problemChanged(this->problem());
}
