#include "model/items/rosterpicks.h"

#include <algorithm>

RosterPicks::RosterPicks(RosterModel &cells)
    : QItemSelectionModel(&cells, &cells)
    , m_cells(cells)
{
}

void RosterPicks::setRoster(const Roster &roster)
{
    QList<std::pair<QString, int>> before;
    for (const QModelIndex &cell : selectedIndexes())
        before.append({m_cells.textOf(cell), cell.row()});
    reset();
    m_cells.setRoster(roster);
    for (const auto &[text, row] : std::as_const(before))
        select(m_cells.find(text, row), Select);
    if (!hasSelection())
        selectEach(m_cells.suggestion(), Select);
    setCurrentIndex(inReadingOrder().value(0, m_cells.index(0, 0)), NoUpdate);
}

void RosterPicks::pickLine(Qt::Orientation orientation, int section)
{
    QModelIndexList picked = selectedIndexes();
    picked.removeIf([=](const QModelIndex &cell) {
        return (orientation == Qt::Horizontal ? cell.column() : cell.row()) != section;
    });
    QModelIndexList words = m_cells.wordsIn(orientation, section);
    words.removeIf([this](const QModelIndex &cell) { return isSelected(cell); });
    if (room() > 0 && !words.isEmpty())
        selectEach(words.mid(0, room()), Select);
    else if (!picked.isEmpty())
        selectEach(picked, Deselect);
    else
        emit overfilled();
}

QStringList RosterPicks::names() const
{
    QStringList names;
    for (const QModelIndex &cell : inReadingOrder())
        names.append(m_cells.textOf(cell));
    return names;
}

/// Every click, drag, key and screen reader's action comes through here.
void RosterPicks::select(const QItemSelection &cells, SelectionFlags command)
{
    if (!command.testAnyFlags(Select | Toggle))
        return QItemSelectionModel::select(cells, command);
    qsizetype left = room();
    QItemSelection fitting;
    for (const QModelIndex &cell : cells.indexes()) {
        if (isSelected(cell) || left-- > 0)
            fitting.select(cell, cell);
    }
    QItemSelectionModel::select(fitting, command);
    if (left < 0)
        emit overfilled();
}

QModelIndexList RosterPicks::inReadingOrder() const
{
    QModelIndexList cells = selectedIndexes();
    std::sort(cells.begin(), cells.end());
    return cells;
}

void RosterPicks::selectEach(const QModelIndexList &cells, SelectionFlags command)
{
    QItemSelection selection;
    for (const QModelIndex &cell : cells)
        selection.select(cell, cell);
    select(selection, command);
}

#include "moc_rosterpicks.cpp"
