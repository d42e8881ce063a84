#pragma once

#include "model/records/days.h"
#include "model/records/records.h"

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

    void setRecords(const Records &records, const Standing &standing);
    QModelIndex indexOf(int length) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

private:
    QString figuresOf(int length) const;

    QList<LengthRecord> m_records;
    Standing m_standing;
};
