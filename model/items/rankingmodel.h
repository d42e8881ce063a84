#pragma once

#include "model/match/snapshot.h"
#include "model/records/league.h"
#include "model/records/ranking.h"

#include <QAbstractTableModel>

/// People in order, a row for each: friends on a bridge, friends over a week, or a party's players.
class RankingModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Place, Name, FirstFigure };
    enum Role {
        HighlightRole = Qt::UserRole, ///< bool: the player's own row, or a party's winner's
        MedalRole,                    ///< bool: the cell is a crossing with perfect memory
        DayRole,                      ///< QDate, in a week's day columns
        FriendRole,                   ///< QString: the name, in a friend's row of a week
    };

    using QAbstractTableModel::QAbstractTableModel;

    // Call each again when the language has changed.
    void showBridge(const Ranking &ranking);
    void showWeek(const League &league, QDate today);
    void showParty(const Snapshot &game);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

private:
    struct Figure
    {
        QString text;
        bool isMedal = false;
        QDate day = {};
    };

    struct Row
    {
        int place;
        QString name;
        bool isHighlighted;
        QList<Figure> figures;
    };

    static Figure dayFigure(const League::Member &member, QDate day, QDate today);
    static QString partOf(const Snapshot &game, int seat);
    void show(const QStringList &headings, const QList<Row> &rows);
    QString textAt(const Row &row, int column) const;
    QString spokenAt(const Row &row, int column) const;

    QStringList m_headings;
    QList<Row> m_rows;
};
