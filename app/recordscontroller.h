#pragma once

#include "app/storethread.h"
#include "model/items/historymodel.h"
#include "model/match/matchmaker.h"

/// Answers what is asked of the saved games as a whole: the streak, the records and the history,
/// and importing, exporting and erasing them.
class RecordsController : public QObject
{
    Q_OBJECT

public:
    RecordsController(StoreThread &store, MatchMaker maker);

    /// Always at hand, and up to date with the last move. Unset until the file has been read.
    std::optional<Standing> standing() const;

    /// As of the last opened() or refreshed().
    const Records &records() const { return m_records; }
    HistoryModel &history() { return m_history; }

    /// The file dialog has asked about replacing. `then` runs if the export succeeds.
    void exportTo(const QString &file, const std::function<void()> &then = {});

public slots:
    void open() { readThenEmit(&RecordsController::opened); }
    void openCalendar() { readThenEmit(&RecordsController::calendarOpened); }
    void refresh();
    void filter(HistoryFilter filter);
    void review(const Match &match);
    void reviewRow(int row);
    void importFrom(const QString &file);
    void erase();

    /// Keeps standing() up to date without waiting for the disk.
    void followMatch(const Match &match);
    void forgetMatch();

    /// Call it whenever the player uses the window. No timer has to wait for midnight then.
    void lookAtTheDate();

signals:
    void standingChanged();

    /// What records() and history() hold may be out of date.
    void outdated();
    void opened();
    void calendarOpened();
    void refreshed();
    void reviewReady(const Review &review);
    void transferred(Work work, const MergeReport &report);
    void refused(Error error);

private:
    auto recordsQuestion(int rows, qint64 before = HistoryPage().before) const;
    void keep(const Archive::RecordsAndHistory &read, int rowsWanted);
    void readThenEmit(void (RecordsController::*signal)());
    void fetchStanding();
    void fetchPage(qint64 before);
    std::pair<QDate, QDate> dates() const;

    StoreThread &m_store;
    MatchMaker m_maker;
    std::optional<Standing> m_standing;
    std::optional<Match> m_inPlay;
    Records m_records;
    HistoryModel m_history;
    HistoryFilter m_filter = HistoryFilter::All;
    std::pair<QDate, QDate> m_dates; ///< In Korea and here, when last looked at.
};
