#include "app/recordscontroller.h"

#include <utility>

namespace {

struct RecordsAndHistory
{
    Records records;
    QList<HistoryEntry> entries;
    int rowsWanted;
};

} // namespace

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

HistoryPage RecordsController::pageOf(int rows) const
{
    return {.filter = m_filter, .today = dateInKorea(m_maker.now()), .count = rows};
}

auto RecordsController::recordsQuestion(int rows) const
{
    return [page = pageOf(rows)](Archive &archive) -> Answer<RecordsAndHistory> {
        const auto records = archive.readRecords();
        const auto entries =
            refusalOf(records) ? std::get<Error>(records) : archive.readHistory(page);
        if (const Refusal refusal = refusalOf(entries))
            return *refusal;
        return RecordsAndHistory{std::get<0>(records), std::get<0>(entries), page.count};
    };
}

auto RecordsController::keepAndEmit(void (RecordsController::*signal)())
{
    return [this, signal](const RecordsAndHistory &read) {
        m_records = read.records;
        m_history.setNow(m_maker.now());
        m_history.setEntries(read.entries, read.rowsWanted);
        emit(this->*signal)();
    };
}

void RecordsController::open()
{
    m_store.ask(recordsQuestion(HistoryModel::pageSize), keepAndEmit(&RecordsController::opened));
}

void RecordsController::openCalendar()
{
    m_store.ask(recordsQuestion(HistoryModel::pageSize),
                keepAndEmit(&RecordsController::calendarOpened));
}

/// With as many rows as are listed, so that the player keeps their place.
void RecordsController::refresh()
{
    m_store.fetch(recordsQuestion(m_history.rowCount() + HistoryModel::pageSize),
                  keepAndEmit(&RecordsController::refreshed));
}

void RecordsController::filter(HistoryFilter filter)
{
    m_filter = filter;
    m_store.ask(recordsQuestion(HistoryModel::pageSize),
                keepAndEmit(&RecordsController::refreshed));
}

void RecordsController::fetchPage(qint64 before)
{
    HistoryPage page = pageOf(HistoryModel::pageSize);
    page.before = before;
    m_store.fetch([page](Archive &archive) { return archive.readHistory(page); },
                  [this, page](const QList<HistoryEntry> &entries) {
                      if (page.filter == m_filter)
                          m_history.appendEntries(page.before, entries);
                  });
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
    const auto eraseAll = [readAgain = recordsQuestion(HistoryModel::pageSize)](Archive &archive) {
        return archive.erase() ? readAgain(archive) : Error::NotErased;
    };
    const auto show = keepAndEmit(&RecordsController::opened);
    m_store.ask(eraseAll, [this, show](const RecordsAndHistory &nothing) {
        m_standing = Standing{m_maker.now()};
        show(nothing);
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
