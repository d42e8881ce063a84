#pragma once

#include "model/text/roster.h"

#include <QAbstractTableModel>

#include <set>

/// A roster's cells, of which as many can be picked as there are free seats. A picked cell is
/// checked.
class RosterModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Role {
        SeatedRole = Qt::UserRole, ///< bool: it was picked for an earlier party
    };

    explicit RosterModel(int freeSeats, QObject *parent = nullptr);

    /// Picks the suggested cells, but for those that were `seated` before.
    void setRoster(const Roster &roster, const QStringList &seated);

    /// Picks as many of a row's or a column's names as fit. If that adds none, it lets them go.
    void pickLine(Qt::Orientation orientation, int section);
    void toggle(const QModelIndex &index);
    void letAllGo();

    /// In reading order.
    QStringList picked() const;
    /// Invalid if nothing is picked.
    QModelIndex firstPick() const;
    int freeSeats() const { return m_freeSeats; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

signals:
    void picksChanged();
    /// A cell was not picked, because every seat is taken.
    void overfilled();

private:
    using Place = Roster::Place;

    QList<Place> likeliestOf(const QList<Place> &places) const;
    std::set<Place> withAsManyAsFit(const QList<Place> &places) const;
    void setPicks(const std::set<Place> &picks);

    int m_freeSeats;
    Roster m_roster;
    int m_columnCount = 0;
    std::set<Place> m_picks;
    std::set<Place> m_seated;
};
