#include "app/recordscontroller.h"

#include <utility>

RecordsController::RecordsController(Archive &archive, MatchMaker maker, QObject *parent)
    : QObject(parent)
    , m_archive(archive)
    , m_maker(std::move(maker))
    , m_history(
          [this](qint64 before, int count) { return m_archive.historyOf(m_filter, before, count); })
    , m_dates(dates())
{
}

Standing RecordsController::standing()
{
    return m_archive.standing(m_maker.now());
}

Honours RecordsController::honoursOf(const Snapshot &game)
{
    Honours honours;
    if (game.isOver() && game.day && !game.isPractice) {
        const Standing now = standing();
        honours.streak = now.streak().current;
        honours.isLate = now.stateOf(*game.day) == DayState::Late;
    }
    if (game.earnsMedal())
        honours.formerLongest = m_archive.longestBeaten(game.id);
    return honours;
}

Refusal RecordsController::open()
{
    m_archive.flush();
    const std::optional<Records> records = read();
    if (!records)
        return m_archive.file().isBusy() ? Error::RecordsBusy : Error::Unreadable;
    emit recordsReady(*records);
    return {};
}

Refusal RecordsController::erase()
{
    if (!m_archive.erase())
        return Error::NotErased;
    emit erased();
    return open();
}

void RecordsController::filter(HistoryFilter filter)
{
    m_filter = filter;
    m_history.reload();
}

void RecordsController::refresh()
{
    if (const auto records = read())
        emit recordsRefreshed(*records);
}

Refusal RecordsController::review(const Match &match)
{
    if (!match.game.isOver())
        return Error::Unfinished;
    if (const Refusal refusal = m_archive.refuseSpoiler(match))
        return refusal;
    emit reviewReady(Review::of(match, dateInKorea(m_maker.now())));
    return {};
}

Refusal RecordsController::reviewRow(int row)
{
    const std::optional<Match> match = m_history.entry(row).match;
    return match ? review(*match) : Error::Unreadable;
}

void RecordsController::lookAtTheDate()
{
    if (const auto now = dates(); std::exchange(m_dates, now) != now)
        emit dateChanged();
}

std::optional<Records> RecordsController::read()
{
    std::optional<Records> records = m_archive.records();
    if (records) {
        m_history.setNow(m_maker.now());
        m_history.reload();
    }
    return records;
}

std::pair<QDate, QDate> RecordsController::dates() const
{
    const QDateTime now = m_maker.now();
    return {dateInKorea(now), now.toLocalTime().date()};
}
