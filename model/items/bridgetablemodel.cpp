#include "model/items/bridgetablemodel.h"

#include <utility>

namespace {

bool isSlip(const Trail &trail, Lane lane, int column)
{
    return trail.mark(lane, column) == Mark::Broken && trail.fall == Fall::Slip;
}

auto look(const Trail &trail, Lane lane, int column)
{
    return std::tuple(trail.mark(lane, column), trail.nextColumn == column,
                      isSlip(trail, lane, column));
}

} // namespace

void BridgeTableModel::setTrail(const Trail &trail)
{
    if (trail.length != m_trail.length) {
        beginResetModel();
        m_trail = trail;
        endResetModel();
    } else {
        reportChangesSince(std::exchange(m_trail, trail));
    }
    emit trailChanged();
}

/// Cell by cell, because a view repaints all of itself for any wider range.
void BridgeTableModel::reportChangesSince(const Trail &before)
{
    for (int column = 0; column < m_trail.length; ++column) {
        for (const Lane lane : {Lane::Up, Lane::Down}) {
            const QModelIndex cell = index(rowOf(lane), column);
            if (look(before, lane, column) != look(m_trail, lane, column))
                emit dataChanged(cell, cell);
        }
    }
}

int BridgeTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : 2;
}

int BridgeTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_trail.length;
}

QVariant BridgeTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Lane lane = laneOf(index.row());
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        return markLetter(m_trail.mark(lane, column));
    case Qt::AccessibleTextRole:
        return describe(m_trail, lane, column);
    case MarkRole:
        return QVariant::fromValue(m_trail.mark(lane, column));
    case NextRole:
        return m_trail.nextColumn == column;
    case SlipRole:
        return isSlip(m_trail, lane, column);
    default:
        return {};
    }
}

QVariant BridgeTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
        return {};
    return orientation == Qt::Horizontal ? QString::number(section + 1) : laneName(laneOf(section));
}

QString BridgeTableModel::describe(const Trail &trail, Lane lane, int column)
{
    //: A tile's spoken name: row, column number, state. Keep the capitals O and X out of it.
    return tr("%1, column %2, %3")
        .arg(laneName(lane), QString::number(column + 1), stateName(trail, lane, column));
}

QString BridgeTableModel::laneName(Lane lane)
{
    return lane == Lane::Up ? tr("Upper row") : tr("Lower row");
}

QString BridgeTableModel::stateName(const Trail &trail, Lane lane, int column)
{
    switch (trail.mark(lane, column)) {
    case Mark::Held:
        return tr("O, held");
    case Mark::Broken:
        return isSlip(trail, lane, column) ? tr("X, broke, a slip") : tr("X, broke");
    case Mark::Blank:
        return trail.nextColumn == column ? tr("can be stepped on now") : tr("not stepped on");
    }
    Q_UNREACHABLE();
}

#include "moc_bridgetablemodel.cpp"
