#pragma once

#include "model/text/turns.h"

#include <QAbstractTableModel>

/// A roster's cells. Those that are not empty can be selected, which is how they are picked.
class RosterModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Role {
        StruckRole = Qt::UserRole, ///< bool: whoever it names has had a turn
    };

    explicit RosterModel(Turns turns, QObject *parent = nullptr);

    void setRoster(const Roster &roster);

    /// These two are in reading order, and end when a party would be full.
    QModelIndexList suggestion() const;
    /// What a header stands for: the words in its line that are not struck out, or without any all
    /// of its words, or without those all of its cells.
    QModelIndexList wordsIn(Qt::Orientation orientation, int section) const;

    /// The cell with that text which is nearest to `row`. Invalid if there is none.
    QModelIndex find(const QString &text, int row) const;
    QString textOf(const QModelIndex &cell) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

private:
    using Place = Roster::Place;

    QModelIndexList onePartyOf(const QList<Place> &places) const;

    Turns m_turns;
    Roster m_roster;
    int m_columnCount = 0;
    std::set<Place> m_struck;
};
