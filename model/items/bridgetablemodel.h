#pragma once

#include "model/rules/trail.h"

#include <QAbstractTableModel>

/// A trail as a table of 2 rows, the upper lane first, and one column for each of the bridge's.
class BridgeTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Role {
        MarkRole = Qt::UserRole, ///< Mark
        NextRole,                ///< bool: the next move can go here
        SlipRole,                ///< bool: this is an X, and it was a slip
    };

    using QAbstractTableModel::QAbstractTableModel;

    static constexpr Lane laneOf(int row) { return row == 0 ? Lane::Up : Lane::Down; }
    static constexpr int rowOf(Lane lane) { return lane == Lane::Up ? 0 : 1; }

    const Trail &trail() const { return m_trail; }

    /// Resets the model if the length differs; otherwise reports the cells that changed.
    void setTrail(const Trail &trail);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

    /// The name of a tile for a screen reader: its row, column and state.
    static QString describe(const Trail &trail, Lane lane, int column);

signals:
    /// Once for each setTrail(), after the cells have been reported.
    void trailChanged();

private:
    void reportChangesSince(const Trail &before);
    static QString laneName(Lane lane);
    static QString stateName(const Trail &trail, Lane lane, int column);

    Trail m_trail;
};
