#pragma once

#include "model/friends/league.h"
#include "model/friends/ranking.h"
#include "model/match/snapshot.h"

#include <QAbstractTableModel>

/// People in order, a row for each: friends on a bridge, friends over a week, or a party's players.
class RankingModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Place, Name, FirstFigure };
    enum Role {
        HighlightRole = Qt::UserRole, ///< bool: the player's own row, or a party's winner's
        OutcomeRole,                  ///< Outcome, in a week's day columns
        DayRole,                      ///< QDate, in a week's day columns
        CrownRole,                    ///< bool: the row of the champion of the week before
        PodiumRole,                   ///< Podium, in a week's rows
    };
    enum class Outcome { None, Perfect, Crossed, GaveUp, AfterItsWeek };
    enum class Podium { Absent, Contender, Champion };

    using QAbstractTableModel::QAbstractTableModel;

    // Call each again when the language has changed.
    void showBridge(const Ranking &ranking);
    void showWeek(const League &league);
    void showParty(const Snapshot &game);

    /// Invalid if no row is highlighted.
    QModelIndex highlighted(int column = Name) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation,
                        int role = Qt::DisplayRole) const override;

private:
    struct Figure
    {
        QString text;
        Outcome outcome = Outcome::None;
        QDate day = {};
    };

    struct Row
    {
        int place;
        QString name;
        bool isHighlighted;
        QList<Figure> figures;
        bool wearsCrown = false;
        Podium podium = Podium::Absent;
    };

    static Figure dayFigure(const std::optional<FriendResult> &result, QDate day, QDate today);
    static QString partOf(const Snapshot &game, int seat);
    static QString nameInFull(const Row &row);
    void show(const QStringList &headings, const QList<Row> &rows);
    QString textAt(const Row &row, int column) const;
    QString spokenAt(const Row &row, int column) const;

    QStringList m_headings;
    QList<Row> m_rows;
};
