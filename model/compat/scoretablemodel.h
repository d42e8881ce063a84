#pragma once

#include "model/compat/kept.h"
#include "model/match/snapshot.h"

#include <QAbstractTableModel>

/// Results side by side, a column for each person: the player and a friend, or a party's players.
class BRIDGE_KEPT ScoreTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Role {
        LeadsRole = Qt::UserRole, ///< bool: this is the winner's column
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// The table is empty unless `game` has someone to compare with.
    void setGame(const Snapshot &game);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

private:
    struct Person
    {
        QString name;
        bool leads;
        QVariantList figures;
    };

    void compareWithFriend(const Score &mine, const Score &theirs);
    void compareParty(const Snapshot &game);

    QStringList m_measures;
    QList<Person> m_people;
};
