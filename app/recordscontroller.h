#pragma once

#include "model/items/historymodel.h"
#include "model/match/matchmaker.h"
#include "model/store/archive.h"

/// Answers what is asked of the saved games as a whole: the records, the streak and the history.
class RecordsController : public QObject
{
    Q_OBJECT

public:
    RecordsController(Archive &archive, MatchMaker maker, QObject *parent = nullptr);

    HistoryModel &history() { return m_history; }
    Standing standing();
    Honours honoursOf(const Snapshot &game);

public slots:
    Refusal open();
    Refusal erase();
    void filter(HistoryFilter filter);

    /// Publishes the records again, if they can be read, without asking for them to be shown.
    void refresh();

    Refusal review(const Match &match);
    Refusal reviewRow(int row);

    /// Call it whenever the player uses the window. No timer has to wait for midnight then.
    void lookAtTheDate();

signals:
    void recordsReady(const Records &records);
    void recordsRefreshed(const Records &records);
    void reviewReady(const Review &review);
    void erased();
    void dateChanged();

private:
    std::optional<Records> read();
    std::pair<QDate, QDate> dates() const;

    Archive &m_archive;
    MatchMaker m_maker;
    HistoryModel m_history;
    HistoryFilter m_filter = HistoryFilter::All;
    std::pair<QDate, QDate> m_dates; ///< In Korea and here, when last looked at.
};
