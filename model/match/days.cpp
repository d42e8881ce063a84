#include "model/match/days.h"

namespace {

constexpr int koreaOffsetSeconds = 9 * 60 * 60;

} // namespace

QDate dateInKorea(const QDateTime &moment)
{
    return moment.toOffsetFromUtc(koreaOffsetSeconds).date();
}

QDateTime nextMidnightInKorea(const QDateTime &moment)
{
    QDateTime midnight = moment.toOffsetFromUtc(koreaOffsetSeconds).addDays(1);
    midnight.setTime({0, 0});
    return midnight;
}

QDate mondayOf(QDate day)
{
    return day.addDays(Qt::Monday - day.dayOfWeek());
}

bool isOnTimeFor(QDate day, const QDateTime &startedAt)
{
    return dateInKorea(startedAt) <= day;
}

bool isAfterItsWeek(QDate day, const QDateTime &startedAt)
{
    return mondayOf(dateInKorea(startedAt)) > day;
}
