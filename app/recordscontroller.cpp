#include "app/recordscontroller.h"

#include "app/common/settings.h"

#include <utility>

RecordsController::RecordsController(StoreThread &store, const GameController &game,
                                     const Settings &settings, MatchMaker::Clock clock)
    : m_store(store)
    , m_game(game)
    , m_settings(settings)
    , m_clock(std::move(clock))
{
    connect(&store, &StoreThread::changed, this, &RecordsController::refresh);
    connect(&m_history, &HistoryModel::pageWanted, this, &RecordsController::fetchPage);
}

auto RecordsController::recordsQuestion(HistoryFilter filter, int rows, qint64 before) const
{
    const HistoryPage page{filter, dateInKorea(m_clock()), before, rows};
    return [page](Archive &archive) { return archive.readRecords(page); };
}

void RecordsController::show(const Archive::StatisticsAndHistory &read, int rowsWanted)
{
    m_history.setNow(m_clock());
    m_history.setEntries(read.second, rowsWanted);
    emit statisticsRead(read.first, m_filter);
}

void RecordsController::read(HistoryFilter filter, const std::function<void()> &then)
{
    m_store.askHoldingInput(this, recordsQuestion(filter, HistoryModel::pageSize),
                            [=, this](const auto &read) {
                                m_filter = filter;
                                m_isOpen = true;
                                show(read, HistoryModel::pageSize);
                                if (then)
                                    then();
                            });
}

void RecordsController::open()
{
    read(m_filter, [this] { emit opened(); });
}

void RecordsController::openCalendar()
{
    read(m_filter, [this] { emit calendarOpened(); });
}

void RecordsController::refresh()
{
    if (!m_isOpen)
        return;
    // As many rows are read again, so that the list keeps its scroll position.
    const int rows = m_history.rowCount() + HistoryModel::pageSize;
    m_store.askInBackground(this, recordsQuestion(m_filter, rows),
                            [=, this, filter = m_filter](const auto &read) {
                                if (filter == m_filter)
                                    show(read, rows);
                            });
}

void RecordsController::filter(HistoryFilter filter)
{
    read(filter, {});
}

void RecordsController::fetchPage(qint64 before)
{
    const auto append = [this, before, filter = m_filter](const auto &read) {
        if (filter == m_filter)
            m_history.appendEntries(before, read.second);
    };
    m_store.askInBackground(this, recordsQuestion(m_filter, HistoryModel::pageSize, before),
                            append);
}

void RecordsController::review(const Match &match)
{
    const auto unlessASpoiler = [match, today = dateInKorea(m_clock())](Archive &archive) {
        const Refusal refusal =
            match.game.isOver() ? archive.refuseSpoiler(match) : Errors::Unfinished;
        return refusal ? Answer<Review>(*refusal) : Review::of(match, today);
    };
    m_store.askHoldingInput(this, unlessASpoiler,
                            [this](const Review &review) { emit reviewReady(review); });
}

void RecordsController::reviewGameInPlay()
{
    if (m_game.match())
        review(*m_game.match());
}

void RecordsController::reviewRow(int row)
{
    if (const std::optional<Match> &match = m_history.entry(row).match)
        review(*match);
    else
        emit refused(Errors::Unreadable);
}

void RecordsController::importFrom(const QString &file)
{
    const auto job = [file, me = m_settings.identity()](Archive &archive,
                                                        const Transfer::Progress &progress) {
        Transfer::capMemory();
        return archive.importFrom(file, progress, me);
    };
    m_store.runWithProgress(this, Work::Import, job, [this](const MergeReport &report) {
        emit reported([report] { return report.importText(); });
        emit imported();
    });
}

void RecordsController::exportTo(const QString &file)
{
    runExport(file, {});
}

void RecordsController::exportBeforeErasing(const QString &file)
{
    runExport(file, [this] {
        if (m_isOpen)
            emit erasureOffered();
    });
}

void RecordsController::runExport(const QString &file, const std::function<void()> &then)
{
    const auto job = [file, me = m_settings.identity()](Archive &archive,
                                                        const Transfer::Progress &progress) {
        return Transfer::exportGames({.store = archive.file().path(),
                                      .file = file,
                                      .ifExists = Transfer::IfExists::Replace,
                                      .unsaved = archive.unsaved(),
                                      .me = me},
                                     progress);
    };
    m_store.runWithProgress(this, Work::Export, job, [this, then](const MergeReport &report) {
        emit reported([report] { return report.exportText(); });
        if (then)
            then();
    });
}

void RecordsController::erase()
{
    const auto eraseAll = [](Archive &archive) {
        return archive.erase() ? Answer<bool>(true) : Errors::NotErased;
    };
    m_store.askHoldingInput(this, eraseAll, [this](bool) {
        // Erasing a game in play has led to the start page. Otherwise refresh() is on its way.
        if (!std::exchange(m_isOpen, true)) {
            show({}, HistoryModel::pageSize);
            emit opened();
        }
        emit reported([] { return tr("The records have been deleted."); });
        emit erased();
    });
}

#include "moc_recordscontroller.cpp"
