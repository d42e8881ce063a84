#pragma once

#include "app/storethread.h"
#include "model/items/historymodel.h"
#include "model/match/matchmaker.h"
#include "model/records/achievements.h"
#include "model/rules/errors.h"

namespace Errors {
inline constexpr Error Unfinished{
    QT_TRANSLATE_NOOP("Errors", "A game can be reviewed once it is over.")};
} // namespace Errors

/// Answers what is asked of the saved games as a whole: the streak, the records and the history,
/// and importing, exporting and erasing them.
class RecordsController : public QObject
{
    Q_OBJECT

public:
    RecordsController(StoreThread &store, MatchMaker maker);

    /// Always at hand, and up to date with the last move. Unset until the file has been read.
    std::optional<Achievements> achievements() const;

    HistoryModel &history() { return m_history; }

public slots:
    void open();
    void openCalendar();

    /// The records are no longer on show, and need not be kept up to date.
    void close() { m_isOpen = false; }
    void filter(HistoryFilter filter);
    void reviewGameInPlay();
    void reviewRow(int row);
    void importFrom(const QString &file);

    /// The file dialog has asked about replacing.
    void exportTo(const QString &file);

    /// If the export succeeds while the records are still on show, erasureOffered() follows.
    void exportBeforeErasing(const QString &file);
    void erase();

    /// Keeps achievements() up to date without waiting for the disk.
    void followMatch(const Match &match);
    void forgetMatch();

    /// Call it whenever the player uses the window. No timer has to wait for midnight then.
    void lookAtTheDate();

signals:
    void achievementsChanged(const std::optional<Achievements> &achievements);
    void dateChanged();

    /// Comes before each of the next two, and whenever the records on show have changed.
    void recordsRead(const Statistics &records, const Achievements &achievements,
                     HistoryFilter filter);
    void opened();
    void calendarOpened();
    void erasureOffered();
    void reviewReady(const Review &review);
    void transferred(Work work, const MergeReport &report);
    void refused(Error error);

private:
    auto recordsQuestion(HistoryFilter filter, int rows,
                         qint64 before = HistoryPage().before) const;
    void read(HistoryFilter filter, const std::function<void()> &then);
    void show(const Archive::StatisticsAndHistory &read, int rowsWanted);
    void refresh();
    void publishAchievements();
    void publishRecords();
    void review(const Match &match);
    void runExport(const QString &file, const std::function<void()> &then);
    void fetchAchievements();
    void fetchPage(qint64 before);
    std::pair<QDate, QDate> dates() const;

    StoreThread &m_store;
    MatchMaker m_maker;
    std::optional<Achievements> m_achievements;
    std::optional<Match> m_inPlay;
    Statistics m_records;
    HistoryModel m_history;
    HistoryFilter m_filter = HistoryFilter::All; ///< That of the rows in m_history.
    bool m_isOpen = false;
    std::pair<QDate, QDate> m_dates; ///< In Korea and here, when last looked at.
};
