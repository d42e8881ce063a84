#include "app/recordscontroller.h"

#include <utility>

RecordsController::RecordsController(StoreThread &store, MatchMaker maker)
    : m_store(store)
    , m_maker(std::move(maker))
    , m_dates(dates())
{
    connect(&store, &StoreThread::changed, this, &RecordsController::refresh);
    connect(&m_history, &HistoryModel::pageWanted, this, &RecordsController::fetchPage);
    fetchAchievements();
}

std::optional<Achievements> RecordsController::achievements() const
{
    if (!m_achievements)
        return std::nullopt;
    Achievements current = *m_achievements;
    current.now = m_maker.now();
    return current;
}

void RecordsController::publishAchievements()
{
    emit achievementsChanged(achievements());
    if (m_isOpen)
        publishRecords();
}

void RecordsController::publishRecords()
{
    emit recordsRead(m_records, achievements().value_or(Achievements{m_maker.now()}), m_filter);
}

void RecordsController::fetchAchievements()
{
    m_store.fetch(
        this, [now = m_maker.now()](Archive &archive) { return archive.readAchievements(now); },
        [this](const Achievements &achievements) {
            m_achievements = achievements;
            if (m_inPlay) // It may have moved since the question was asked.
                m_achievements->enter(*m_inPlay);
            publishAchievements();
        });
}

void RecordsController::followMatch(const Match &match)
{
    m_inPlay = match;
    const std::optional<Achievements> before = m_achievements;
    if (m_achievements)
        m_achievements->enter(match);
    if (m_achievements != before)
        publishAchievements();
}

void RecordsController::forgetMatch()
{
    m_inPlay.reset();
    fetchAchievements();
}

auto RecordsController::recordsQuestion(HistoryFilter filter, int rows, qint64 before) const
{
    const HistoryPage page{filter, dateInKorea(m_maker.now()), before, rows};
    return [page](Archive &archive) { return archive.readRecords(page); };
}

void RecordsController::show(const Archive::StatisticsAndHistory &read, int rowsWanted)
{
    m_records = read.first;
    m_history.setNow(m_maker.now());
    m_history.setEntries(read.second, rowsWanted);
    publishRecords();
}

void RecordsController::read(HistoryFilter filter, const std::function<void()> &then)
{
    m_store.ask(this, recordsQuestion(filter, HistoryModel::pageSize), [=, this](const auto &read) {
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
    fetchAchievements();
    if (!m_isOpen)
        return;
    const int rows = m_history.rowCount() + HistoryModel::pageSize; // The player keeps their place.
    m_store.fetch(this, recordsQuestion(m_filter, rows),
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
    m_store.fetch(this, recordsQuestion(m_filter, HistoryModel::pageSize, before), append);
}

void RecordsController::review(const Match &match)
{
    const auto unlessASpoiler = [match, today = dateInKorea(m_maker.now())](Archive &archive) {
        const Refusal refusal =
            match.game.isOver() ? archive.refuseSpoiler(match) : Errors::Unfinished;
        return refusal ? Answer<Review>(*refusal) : Review::of(match, today);
    };
    m_store.ask(this, unlessASpoiler, [this](const Review &review) { emit reviewReady(review); });
}

void RecordsController::reviewGameInPlay()
{
    if (m_inPlay)
        review(*m_inPlay);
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
    const auto job = [file](Archive &archive, const Transfer::Progress &progress) {
        Transfer::capMemory();
        return archive.importFrom(file, progress);
    };
    m_store.run(this, Work::Import, job,
                [this](const MergeReport &report) { emit transferred(Work::Import, report); });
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
    const auto job = [file](Archive &archive, const Transfer::Progress &progress) {
        return Transfer::exportGames(
            {archive.file().path(), file, Transfer::IfExists::Replace, archive.unsaved()},
            progress);
    };
    m_store.run(this, Work::Export, job, [this, then](const MergeReport &report) {
        emit transferred(Work::Export, report);
        if (then)
            then();
    });
}

void RecordsController::erase()
{
    const auto eraseAll = [now = m_maker.now()](Archive &archive) {
        return archive.erase() ? Answer<Achievements>(Achievements{now}) : Errors::NotErased;
    };
    m_store.ask(this, eraseAll, [this](const Achievements &none) {
        m_achievements = none;
        // Erasing a game in play has led to the start page, and away from the records.
        m_isOpen = true;
        show({}, HistoryModel::pageSize);
        emit opened();
        publishAchievements();
    });
}

void RecordsController::lookAtTheDate()
{
    if (const auto now = dates(); std::exchange(m_dates, now) == now)
        return;
    publishAchievements();
    emit dateChanged();
    refresh();
}

std::pair<QDate, QDate> RecordsController::dates() const
{
    const QDateTime now = m_maker.now();
    return {dateInKorea(now), now.toLocalTime().date()};
}

#include "moc_recordscontroller.cpp"
