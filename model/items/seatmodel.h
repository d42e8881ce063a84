#pragma once

#include "model/match/snapshot.h"

#include <QAbstractListModel>

/// A party's players in their order: whose turn it is, who is next, and the score.
class SeatModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum class Turn { Waiting, Next, Leading }; ///< Leading: playing now, or the winner.
    enum Role {
        WinsRole = Qt::UserRole, ///< QString: the score in the series; empty without a win
        TurnRole,                ///< Turn
    };

    using QAbstractListModel::QAbstractListModel;

    void setGame(const Snapshot &game);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

private:
    Turn turnOf(int seat) const;
    QString captionOf(int seat) const;

    Snapshot m_game;
};
