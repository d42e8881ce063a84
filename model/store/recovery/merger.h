#pragma once

#include "model/store/recovery/rowsource.h"
#include "model/store/transfer.h"

/// One merge into one file, from any number of sources, and its report. Use it in a transaction.
/// A cancelled merge, or a source that cannot be used, throws InvalidInput.
class Merger
{
public:
    Merger(Connection &target, Transfer::Progress progress);

    void takeFile(const RowSource &source);
    void takeGame(const std::optional<Match> &match);
    MergeReport finish(const Identity &me);

private:
    void tell(double done) const;
    void recountBridges();
    int countNewResultsOfFriends(const Identity &me);

    Connection &m_target;
    Transfer::Progress m_progress;
    MergeReport m_report;
    qint64 m_lastOldNumber;
    qint64 m_lastOldResult;
};
