#pragma once

#include "model/records/achievements.h"

#include <QAbstractTableModel>

/// Days in rows of seven: a month, or the week that ends today.
class DayModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// None is set for a cell outside the month.
    enum Role {
        DateRole = Qt::UserRole, ///< QDate
        StateRole,               ///< DayState; not set for a day to come
        TodayRole,               ///< bool
    };

    using QAbstractTableModel::QAbstractTableModel;

    void showLastWeek(const Achievements &achievements);
    void showMonth(const Achievements &achievements, QDate anyDay);
    QModelIndex indexOf(QDate day) const;

    static QString nameOf(DayState state);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

private:
    void show(const Achievements &achievements, QDate corner, int rows, std::optional<int> month);
    std::optional<QDate> dayAt(const QModelIndex &index) const;

    Achievements m_achievements;
    QDate m_corner;
    int m_rows = 0;
    std::optional<int> m_month;
};
