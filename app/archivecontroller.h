#pragma once

#include "model/historymodel.h"
#include "model/matchmaker.h"
#include "model/snapshot.h"
#include "model/store/archive.h"

/// Answers the requests that start from saved games: resuming, the daily bridge and the records.
class ArchiveController : public QObject
{
    Q_OBJECT

public:
    ArchiveController(Archive &archive, MatchMaker maker, QObject *parent = nullptr);

    HistoryModel &history() { return m_history; }

public slots:
    /// Does nothing if the last game is finished or belongs to another window.
    void resumeLast();
    Refusal resume(QUuid id);

    /// Today's game as it stands, or a new one if it was not begun.
    Refusal openDaily();
    void openCode(BridgeCode code);

    Refusal openRecords();

    /// Publishes the records again, if they can be read, without asking for them to be shown.
    void refreshRecords();
    Refusal eraseRecords();

    /// The player has moved on, so a request that found the records busy must not be taken up.
    void dropPostponed() { m_postponed = nullptr; }

    /// Reviews a row of the history.
    Refusal review(int row);

signals:
    void matchReady(const Match &match);
    void recordsReady(const Records &records);
    void recordsRefreshed(const Records &records);
    void erased();
    void reviewReady(const Review &review);

private:
    std::optional<Records> readRecords();
    bool postpone(const std::function<void()> &request);

    Archive &m_archive;
    MatchMaker m_maker;
    HistoryModel m_history;
    std::function<void()> m_postponed;
};
