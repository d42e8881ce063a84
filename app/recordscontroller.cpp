#include "app/recordscontroller.h"

#include <utility>

RecordsController::RecordsController(StoreThread &store, MatchMaker maker)
    : m_store(store)
    , m_maker(std::move(maker))
    , m_dates(dates())
{
    connect(&store, &StoreThread::changed, this, &RecordsController::outdated);
    connect(this, &RecordsController::outdated, this, &RecordsController::fetchStanding);
    connect(&m_history, &HistoryModel::pageWanted, this, &RecordsController::fetchPage);
    fetchStanding();
}

std::optional<Standing> RecordsController::standing() const
{
    std::optional<Standing> standing = m_standing;
    if (standing)
        standing->now = m_maker.now();
    return standing;
}

void RecordsController::fetchStanding()
{
    m_store.fetch([now = m_maker.now()](Archive &archive) { return archive.readStanding(now); },
                  [this](const Standing &standing) {
                      m_standing = standing;
                      if (m_inPlay) // It may have moved since the question was asked.
                          m_standing->enter(*m_inPlay);
                      emit standingChanged();
                  });
}

void RecordsController::followMatch(const Match &match)
{
    m_inPlay = match;
    const std::optional<Standing> before = m_standing;
    if (m_standing)
        m_standing->enter(match);
    if (m_standing != before)
        emit standingChanged();
}

void RecordsController::forgetMatch()
{
    m_inPlay.reset();
    fetchStanding();
}

auto RecordsController::recordsQuestion(int rows, qint64 before) const
{
    const HistoryPage page{m_filter, dateInKorea(m_maker.now()), before, rows};
    return [page](Archive &archive) { return archive.readRecords(page); };
}

void RecordsController::keep(const Archive::RecordsAndHistory &read, int rowsWanted)
{
    m_records = read.first;
    m_history.setNow(m_maker.now());
    m_history.setEntries(read.second, rowsWanted);
}

void RecordsController::readThenEmit(void (RecordsController::*signal)())
{
    m_store.ask(recordsQuestion(HistoryModel::pageSize), [this, signal](const auto &read) {
        keep(read, HistoryModel::pageSize);
        emit(this->*signal)();
    });
}

void RecordsController::refresh()
{
    const int rows = m_history.rowCount() + HistoryModel::pageSize; // The player keeps their place.
    m_store.fetch(recordsQuestion(rows), [this, rows](const auto &read) {
        keep(read, rows);
        emit refreshed();
    });
}

void RecordsController::filter(HistoryFilter filter)
{
    m_filter = filter;
    readThenEmit(&RecordsController::refreshed);
}

void RecordsController::fetchPage(qint64 before)
{
    const auto append = [this, before, filter = m_filter](const auto &read) {
        if (filter == m_filter)
            m_history.appendEntries(before, read.second);
    };
    m_store.fetch(recordsQuestion(HistoryModel::pageSize, before), append);
}

void RecordsController::review(const Match &match)
{
    const auto unlessASpoiler = [match, today = dateInKorea(m_maker.now())](Archive &archive) {
        const Refusal refusal =
            match.game.isOver() ? archive.refuseSpoiler(match) : Error::Unfinished;
        return refusal ? Answer<Review>(*refusal) : Review::of(match, today);
    };
    m_store.ask(unlessASpoiler, [this](const Review &review) { emit reviewReady(review); });
}

void RecordsController::reviewRow(int row)
{
    if (const std::optional<Match> &match = m_history.entry(row).match)
        review(*match);
    else
        emit refused(Error::Unreadable);
}

void RecordsController::importFrom(const QString &file)
{
    const auto job = [file](Archive &archive, const Transfer::Progress &progress) {
        Transfer::capMemory();
        return archive.importFrom(file, progress);
    };
    m_store.run(Work::Import, job,
                [this](const MergeReport &report) { emit transferred(Work::Import, report); });
}

void RecordsController::exportTo(const QString &file, const std::function<void()> &then)
{
    const auto job = [file](Archive &archive, const Transfer::Progress &progress) {
        return Transfer::exportGames(
            {archive.file().path(), file, Transfer::IfExists::Replace, archive.unsaved()},
            progress);
    };
    m_store.run(Work::Export, job, [this, then](const MergeReport &report) {
        emit transferred(Work::Export, report);
        if (then)
            then();
    });
}

void RecordsController::erase()
{
    const auto eraseAll = [now = m_maker.now()](Archive &archive) {
        return archive.erase() ? Answer<Standing>(Standing{now}) : Error::NotErased;
    };
    m_store.ask(eraseAll, [this](const Standing &none) {
        m_standing = none;
        keep({}, HistoryModel::pageSize);
        emit opened();
        emit standingChanged();
    });
}

void RecordsController::lookAtTheDate()
{
    if (const auto now = dates(); std::exchange(m_dates, now) == now)
        return;
    emit standingChanged();
    emit outdated();
}

std::pair<QDate, QDate> RecordsController::dates() const
{
    const QDateTime now = m_maker.now();
    return {dateInKorea(now), now.toLocalTime().date()};
}
