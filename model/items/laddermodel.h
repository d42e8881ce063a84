#pragma once

#include "model/records/achievements.h"
#include "model/records/statistics.h"

#include <QAbstractListModel>

/// A rung for each length of bridge, the shortest first.
class LadderModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role {
        LengthRole = Qt::UserRole, ///< int
        MedalRole,                 ///< bool: it has been crossed with perfect memory
        NextRole,                  ///< bool: it is the next medal to win
        FiguresRole,               ///< QString: its games, wins and memory rate
    };

    using QAbstractListModel::QAbstractListModel;

    void setStatistics(const Statistics &statistics, const Achievements &achievements);
    QModelIndex indexOf(int length) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

private:
    QString figuresOf(int length) const;

    QList<LengthStatistics> m_statistics;
    Achievements m_achievements;
};
