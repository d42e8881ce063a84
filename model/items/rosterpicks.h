#pragma once

#include "model/items/rostermodel.h"

#include <QItemSelectionModel>

/// Which cells of a roster are picked: Qt's own selection, which stops when a party is full.
class RosterPicks : public QItemSelectionModel
{
    Q_OBJECT

public:
    explicit RosterPicks(RosterModel &cells);

    /// Shows `roster`, and keeps the picks that are still cells. Without any it picks the
    /// suggestion. The first pick becomes the current cell.
    void setRoster(const Roster &roster);

    /// Picks as many of a row's or a column's words as fit. If that adds none, it lets them go.
    void pickLine(Qt::Orientation orientation, int section);

    /// In reading order.
    QStringList names() const;

    using QItemSelectionModel::select;
    void select(const QItemSelection &cells, SelectionFlags command) override;

signals:
    /// A cell was not picked, because a party's worth already are.
    void overfilled();

private:
    QModelIndexList inReadingOrder() const;
    qsizetype room() const { return Party::maxSize - selectedIndexes().size(); }
    void selectEach(const QModelIndexList &cells, SelectionFlags command);

    RosterModel &m_cells;
};
