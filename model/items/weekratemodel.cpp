#include "model/items/weekratemodel.h"

#include "model/match/days.h"
#include "model/text/rankingtexts.h"
#include "model/text/texts.h"

using namespace Qt::StringLiterals;

void WeekRateModel::setStatistics(const Statistics &statistics, QDate today)
{
    beginResetModel();
    m_rates = statistics.byWeek;
    m_today = today;
    const qint64 weeksAgo = m_rates.isEmpty() ? 0 : m_rates.firstKey().daysTo(today) / 7;
    m_weekCount = static_cast<int>(std::clamp<qint64>(weeksAgo + 1, 1, mostWeeks));
    endResetModel();
}

int WeekRateModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_weekCount;
}

QVariant WeekRateModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const QDate monday = mondayOf(m_today).addDays(7 * (index.row() + 1 - m_weekCount));
    const MemoryRate rate = m_rates.value(monday);
    switch (role) {
    case Qt::DisplayRole:
        return Texts::locale().toString(monday, tr("M/d"));
    case Qt::AccessibleTextRole:
        return Texts::facts({RankingTexts::week(monday, m_today), rate.recalls < fewestRecalls
                                                                      ? figureOf(monday)
                                                                      : Texts::memoryRate(rate)});
    case PermilleRole:
        return rate.recalls < fewestRecalls ? QVariant() : rate.permille();
    case FigureRole:
        return figureOf(monday);
    default:
        return {};
    }
}

QString WeekRateModel::figureOf(QDate monday) const
{
    if (!m_rates.contains(monday))
        return tr("No games");
    return m_rates[monday].recalls < fewestRecalls ? tr("Too few")
                                                   : Texts::percent(m_rates[monday]);
}

#include "moc_weekratemodel.cpp"
