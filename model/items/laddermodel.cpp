#include "model/items/laddermodel.h"

#include "model/rules/bridge.h"
#include "model/text/texts.h"

#include <algorithm>

void LadderModel::setStatistics(const Statistics &statistics, const Achievements &achievements)
{
    m_statistics = statistics.byLength;
    m_achievements = achievements;
    emit dataChanged(index(0), index(rowCount() - 1));
}

QModelIndex LadderModel::indexOf(int length) const
{
    return index(length - Bridge::minLength);
}

int LadderModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : Bridge::lengthCount;
}

QVariant LadderModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const int length = Bridge::minLength + index.row();
    const bool hasMedal = m_achievements.medals.contains(length);
    switch (role) {
    case Qt::DisplayRole:
    case LengthRole:
        return length;
    case Qt::AccessibleTextRole:
        return Texts::facts({figuresOf(length), hasMedal ? tr("medal won") : tr("no medal yet")});
    case MedalRole:
        return hasMedal;
    case NextRole:
        return m_achievements.nextMedal() == length;
    case FiguresRole:
        return figuresOf(length);
    default:
        return {};
    }
}

QString LadderModel::figuresOf(int length) const
{
    const auto record = std::ranges::find(m_statistics, length, &LengthStatistics::length);
    if (record == m_statistics.end())
        return Texts::facts({Texts::length(length), tr("not played")});
    return Texts::facts({Texts::length(length),
                         tr("%1 of %Ln games won", nullptr, record->games)
                             .arg(Texts::locale().toString(record->wins)),
                         Texts::memoryRate(record->memory)});
}

#include "moc_laddermodel.cpp"
