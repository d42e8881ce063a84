#pragma once

#include "model/compat/kept.h"
#include "model/records/records.h"

#include <QAbstractTableModel>

/// The records as a table, with a row for each length that has been played.
class BRIDGE_KEPT LengthTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Length, Games, Wins, PerfectShare, Attempts, Expected, ColumnCount };
    enum Role {
        NumberRole = Qt::UserRole, ///< double: the cell's figure; not set if there is none
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setRecords(const QList<LengthRecord> &records);

    /// Tells views that the headings are in another language.
    void retranslate();

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

private:
    QList<LengthRecord> m_records;
};
