#pragma once

#include "model/match/snapshot.h"

#include <QAbstractListModel>

/// The attempts of a reviewed game, the first at the top. A row is worded only when it is shown.
class AttemptModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role {
        TrailRole = Qt::UserRole, ///< Trail
        NumberRole,               ///< QString, like the next: the parts of the row's text
        OutcomeRole,
        PlayerRole, ///< QString; empty in a solo game
    };

    using QAbstractListModel::QAbstractListModel;

    const Review &review() const { return m_review; }
    void setReview(const Review &review);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

private:
    QString playerOf(int row) const;
    QString outcomeOf(int row) const;

    Review m_review;
};
