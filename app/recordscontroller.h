#pragma once

#include "app/gamecontroller.h"
#include "app/storethread.h"
#include "model/items/historymodel.h"
#include "model/text/texts.h"

class Settings;

namespace Errors {
inline constexpr Error Unfinished{
    QT_TRANSLATE_NOOP("Errors", "A game can be reviewed once it is over.")};
} // namespace Errors

/// Answers what is asked of the saved games as a whole: the statistics, the history and reviews,
/// and importing, exporting and erasing.
class RecordsController : public QObject
{
    Q_OBJECT

public:
    RecordsController(StoreThread &store, const GameController &game, const Settings &settings,
                      MatchMaker::Clock clock);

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

    /// It replaces an existing file, which the file dialog has asked about.
    void exportTo(const QString &file);

    /// If the export succeeds while the records are still on show, erasureOffered() follows.
    void exportBeforeErasing(const QString &file);
    void erase();

    /// Reads again whatever is on show.
    void refresh();

signals:
    /// Comes before each of the next two, and whenever the records on show have changed.
    void statisticsRead(const Statistics &statistics, HistoryFilter filter);
    void opened();
    void calendarOpened();
    void erasureOffered();
    void erased();
    void imported();
    void reviewReady(const Review &review);
    /// What an import, an export or an erasure has done.
    void reported(const Wording &report);
    void refused(Error error);

private:
    auto recordsQuestion(HistoryFilter filter, int rows,
                         qint64 before = HistoryPage().before) const;
    void read(HistoryFilter filter, const std::function<void()> &then);
    void show(const Archive::StatisticsAndHistory &read, int rowsWanted);
    void review(const Match &match);
    void runExport(const QString &file, const std::function<void()> &then);
    void fetchPage(qint64 before);

    StoreThread &m_store;
    const GameController &m_game;
    const Settings &m_settings;
    MatchMaker::Clock m_clock;
    HistoryModel m_history;
    HistoryFilter m_filter = HistoryFilter::All; ///< Applied to the rows in m_history.
    bool m_isOpen = false;
};
