#include "model/items/daymodel.h"

#include "model/text/texts.h"

namespace {

constexpr int daysInAWeek = 7;

} // namespace

void DayModel::showLastWeek(const Achievements &achievements)
{
    show(achievements, achievements.today().addDays(1 - daysInAWeek), 1, std::nullopt);
}

void DayModel::showMonth(const Achievements &achievements, QDate anyDay)
{
    constexpr int mostWeeks = 6;
    const QDate first(anyDay.year(), anyDay.month(), 1);
    show(achievements, mondayOf(first), mostWeeks, first.month());
}

void DayModel::show(const Achievements &achievements, QDate corner, int rows,
                    std::optional<int> month)
{
    beginResetModel();
    m_achievements = achievements;
    m_corner = corner;
    m_rows = rows;
    m_month = month;
    endResetModel();
}

QModelIndex DayModel::indexOf(QDate day) const
{
    const auto place = static_cast<int>(m_corner.daysTo(day));
    return index(place / daysInAWeek, place % daysInAWeek);
}

std::optional<QDate> DayModel::dayAt(const QModelIndex &index) const
{
    const QDate day = m_corner.addDays(index.row() * daysInAWeek + index.column());
    return index.isValid() && m_month.value_or(day.month()) == day.month() ? std::optional(day)
                                                                           : std::nullopt;
}

QString DayModel::nameOf(DayState state)
{
    switch (state) {
    case DayState::Unplayed:
        return tr("Not played");
    case DayState::Begun:
        return tr("Begun");
    case DayState::GivenUp:
        return tr("Given up");
    case DayState::Late:
        return tr("Crossed late");
    case DayState::Crossed:
        return tr("Crossed");
    case DayState::Perfect:
        return tr("Perfect memory");
    }
    Q_UNREACHABLE();
}

int DayModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int DayModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : daysInAWeek;
}

Qt::ItemFlags DayModel::flags(const QModelIndex &index) const
{
    const std::optional<QDate> day = dayAt(index);
    return day && *day <= m_achievements.today() ? QAbstractTableModel::flags(index)
                                                 : Qt::NoItemFlags;
}

QVariant DayModel::data(const QModelIndex &index, int role) const
{
    const std::optional<QDate> day = dayAt(index);
    if (!day)
        return {};
    const QDate today = m_achievements.today();
    const DayState state = m_achievements.stateOf(*day);
    switch (role) {
    case Qt::DisplayRole:
        return day->day();
    case Qt::AccessibleTextRole:
        return Texts::facts({Texts::date(*day, today), *day == today ? tr("Today") : QString(),
                             *day <= today ? nameOf(state) : QString()});
    case DateRole:
        return *day;
    case StateRole:
        return *day <= today ? QVariant::fromValue(state) : QVariant();
    case TodayRole:
        return *day == today;
    default:
        return {};
    }
}

QVariant DayModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return Texts::weekdays().value(m_corner.addDays(section).dayOfWeek() - 1);
}

#include "moc_daymodel.cpp"
