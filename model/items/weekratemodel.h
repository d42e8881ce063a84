#pragma once

#include "model/records/statistics.h"

#include <QAbstractListModel>

/// The memory rate of each of the last weeks, this one last, but for those before the first game.
/// The display text is its Monday.
class WeekRateModel : public QAbstractListModel
{
    Q_OBJECT

public:
    static constexpr int mostWeeks = 6;

    /// Below this, one slip moves the rate by more than three points.
    static constexpr int fewestRecalls = 30;

    enum Role {
        PermilleRole = Qt::UserRole, ///< int; not set for a week with too few recalls
        FigureRole,                  ///< QString: the rate, or why there is none
    };

    using QAbstractListModel::QAbstractListModel;

    void setStatistics(const Statistics &statistics, QDate today);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

private:
    QString figureOf(QDate monday) const;

    QMap<QDate, MemoryRate> m_rates;
    QDate m_today;
    int m_weekCount = 0;
};
