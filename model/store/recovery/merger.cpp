#include "model/store/recovery/merger.h"

#include "model/friends/player.h"
#include "model/store/tables/friendtable.h"
#include "model/store/tables/gametable.h"
#include "model/store/tables/merge.h"
#include "model/store/tables/recordtable.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace {

/// How far the progress bar has come after each part of the work.
constexpr double afterGames = 0.55;
constexpr double afterResults = 0.6;

} // namespace

Merger::Merger(Connection &target, Transfer::Progress progress)
    : m_target(target)
    , m_progress(std::move(progress))
    , m_lastOldNumber(target.value(u"SELECT max(number) FROM games"_s).toLongLong())
    , m_lastOldResult(target.value(u"SELECT max(number) FROM friends"_s).toLongLong())
{
    // Ids land all over their indexes. A cache of 4 MiB spares most trips to the file.
    target.run(u"PRAGMA cache_size = -4096"_s);
    target.run(u"CREATE TEMP TABLE counted (game INTEGER PRIMARY KEY)"_s);
    target.run(u"CREATE TEMP TABLE changed_bridges (code TEXT PRIMARY KEY) WITHOUT ROWID"_s);
    target.run(u"CREATE TEMP TABLE outranked_before AS SELECT game FROM outranked"_s);
}

void Merger::tell(double done) const
{
    if (m_progress && !m_progress(done))
        throw InvalidInput(Errors::Cancelled);
}

void Merger::takeFile(const RowSource &source)
{
    m_report.sourceDamaged |= !source.read(GameRow::shape, [&](const auto &row, double done) {
        takeGame(GameRow::fromValues(row).match());
        tell(afterGames * done);
    });
    m_report.sourceDamaged |= !source.read(FriendTable::shape, [&](const auto &row, double done) {
        const std::optional<FriendResult> result = FriendTable::fromValues(row);
        m_report.skipped += result ? 0 : 1;
        if (result && !FriendTable::wasRemoved(row))
            FriendTable::add(m_target, *result);
        tell(std::lerp(afterGames, afterResults, done));
    });
}

void Merger::takeGame(const std::optional<Match> &match)
{
    if (!match) {
        ++m_report.skipped;
        return;
    }
    using enum Merge::Outcome;
    const auto [outcome, number] = Merge::enterUncounted(m_target, *match);
    if (match->code && outcome != Present)
        m_target.run(u"INSERT OR IGNORE INTO changed_bridges VALUES (?)"_s,
                     {match->code->toString()});
    // A damaged source can hold one game several times.
    m_target.run(u"INSERT OR IGNORE INTO counted VALUES (?)"_s, {number});
    (outcome == Added     ? m_report.added
     : outcome == Updated ? m_report.updated
                          : m_report.present) += m_target.value(u"SELECT changes()"_s).toInt();
}

/// Once for each bridge, however many of its games have come.
void Merger::recountBridges()
{
    const double all = m_target.value(u"SELECT count(*) FROM changed_bridges"_s).toDouble();
    double done = 0;
    m_target.scan(u"SELECT code FROM changed_bridges"_s, {}, [&](const Connection::Row &row) {
        RecordTable::recount(m_target, row.first().toString());
        tell(std::lerp(afterResults, 1, ++done / all));
        return true;
    });
}

/// Table by table, since that is how it is decided whose a result is.
int Merger::countNewResultsOfFriends(const Identity &me)
{
    qsizetype count = 0;
    for (const QList<BridgeCode> &codes : FriendTable::tables(m_target, m_lastOldResult)) {
        Results table{.pasted = FriendTable::resultsOn(m_target, codes, 0), .me = me};
        for (const BridgeCode code : codes) {
            if (const auto own = FriendResult::ofOwn(GameTable::firstSoloPlay(m_target, code)))
                table.own.append(*own);
        }
        const QList<FriendResult> theirs = textsOfFriendsIn(table);
        count +=
            std::ranges::count_if(FriendTable::resultsOn(m_target, codes, m_lastOldResult),
                                  [&](const FriendResult &text) { return theirs.contains(text); });
        tell(1);
    }
    return static_cast<int>(count);
}

MergeReport Merger::finish(const Identity &me)
{
    recountBridges();
    m_report.friendsResults = countNewResultsOfFriends(me);
    const QString newlyOutranked =
        u"SELECT count(*) FROM outranked WHERE game <= ? AND game NOT IN outranked_before"_s;
    m_report.noLongerCounted = m_target.value(newlyOutranked, {m_lastOldNumber}).toInt();
    if (m_lastOldNumber == 0)
        GameTable::guessLastPlayed(m_target);
    return m_report;
}
