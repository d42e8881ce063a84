#pragma once

#include "model/store/recovery/rowsource.h"
#include "model/store/transfer.h"

#include <QSet>

/// One merge into one file, from any number of sources, and its report. Use it in a transaction.
/// A cancelled merge, or a source that cannot be read, throws InvalidInput.
class Merger
{
public:
    Merger(Connection &target, Transfer::Progress progress);

    /// Reads through `source` if the file is open already.
    void takeFile(const QString &path, RowSource::Origin origin, Connection *source = nullptr);
    void takeGame(const std::optional<Match> &match);
    MergeReport finish();

private:
    void takeFriend(const Connection::Row &row);
    void tell(double done) const;

    Connection &m_target;
    Transfer::Progress m_progress;
    MergeReport m_report;
    qint64 m_lastOldNumber;
    QSet<qint64> m_outrankedBefore;
};
