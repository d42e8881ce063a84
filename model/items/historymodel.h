#pragma once

#include "model/items/historyroles.h"
#include "model/match/snapshot.h"
#include "model/records/historyentry.h"

#include <QAbstractListModel>

/// Stored games, newest first, fetched a page at a time as the view scrolls.
class HistoryModel : public QAbstractListModel
{
    Q_OBJECT

public:
    static constexpr int pageSize = 50;

    using QAbstractListModel::QAbstractListModel;

    /// Fewer `entries` than were `wanted` mean that there are no more.
    void setEntries(const QList<HistoryEntry> &entries, int wanted);

    /// Answers pageWanted().
    void appendEntries(qint64 before, const QList<HistoryEntry> &entries);

    /// What counts as now, for dates such as "Today". The system's time is used until this is set.
    void setNow(const QDateTime &now) { m_now = now; }

    const HistoryEntry &entry(int row) const { return m_entries.at(row); }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    bool canFetchMore(const QModelIndex &parent) const override;
    void fetchMore(const QModelIndex &parent) override;

signals:
    /// The view has scrolled to the entry with the number `before`, which is the last one here.
    void pageWanted(qint64 before);

private:
    QString part(const HistoryEntry &entry, int role) const;
    static QString occasionText(const Snapshot &game, Counting counting);
    static QString outcomeText(const Snapshot &game);
    static QString detailText(const Snapshot &game);

    QList<HistoryEntry> m_entries;
    std::optional<QDateTime> m_now;
    bool m_mayHaveMore = false;
};
