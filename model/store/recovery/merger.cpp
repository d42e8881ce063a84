#include "model/store/recovery/merger.h"

#include "model/store/tables/friendtable.h"
#include "model/store/tables/gametable.h"
#include "model/store/tables/merge.h"

using namespace Qt::StringLiterals;

Merger::Merger(Connection &target, Transfer::Progress progress)
    : m_target(target)
    , m_progress(std::move(progress))
    , m_lastOldNumber(target.value(u"SELECT max(number) FROM games"_s).toLongLong())
{
    // Ids land all over their indexes. A cache of 4 MiB spares most trips to the file.
    target.run(u"PRAGMA cache_size = -4096"_s);
    target.run(u"CREATE TEMP TABLE counted (game INTEGER PRIMARY KEY)"_s);
    target.run(u"CREATE TEMP TABLE outranked_before AS SELECT game FROM outranked"_s);
}

void Merger::takeFile(const RowSource &source)
{
    const auto tell = [this](double done) {
        if (m_progress && !m_progress(done))
            throw InvalidInput(Errors::Cancelled);
    };
    constexpr double gamesShare = 0.95;
    m_report.sourceDamaged |= !source.read(GameRow::shape, [&](const auto &row, double done) {
        takeGame(GameRow::fromValues(row).match());
        tell(gamesShare * done);
    });
    m_report.sourceDamaged |= !source.read(FriendTable::shape, [&](const auto &row, double done) {
        const std::optional<FriendResult> result = FriendTable::fromValues(row);
        m_report.skipped += result ? 0 : 1;
        m_report.friendsResults +=
            result && !FriendTable::wasRemoved(row) && FriendTable::add(m_target, *result) ? 1 : 0;
        tell(gamesShare + (1 - gamesShare) * done);
    });
}

void Merger::takeGame(const std::optional<Match> &match)
{
    if (!match) {
        ++m_report.skipped;
        return;
    }
    using enum Merge::Outcome;
    const auto [outcome, number] = Merge::enter(m_target, *match);
    // A damaged source can hold one game several times.
    m_target.run(u"INSERT OR IGNORE INTO counted VALUES (?)"_s, {number});
    (outcome == Added     ? m_report.added
     : outcome == Updated ? m_report.updated
                          : m_report.present) += m_target.value(u"SELECT changes()"_s).toInt();
}

MergeReport Merger::finish()
{
    const QString newlyOutranked =
        u"SELECT count(*) FROM outranked WHERE game <= ? AND game NOT IN outranked_before"_s;
    m_report.noLongerCounted = m_target.value(newlyOutranked, {m_lastOldNumber}).toInt();
    if (m_lastOldNumber == 0)
        GameTable::guessLastPlayed(m_target);
    return m_report;
}
