#include "model/attemptmodel.h"

#include "model/texts.h"

void AttemptModel::setReview(const Review &review)
{
    beginResetModel();
    m_review = review;
    endResetModel();
}

int AttemptModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_review.attempts.size());
}

QVariant AttemptModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return describe(index.row());
    case TrailRole:
        return QVariant::fromValue(m_review.trail(index.row()));
    default:
        return {};
    }
}

QString AttemptModel::describe(int row) const
{
    const Trail trail = m_review.trail(row);
    const Snapshot &game = m_review.game;
    QString outcome = trail.nextColumn ? Texts::progress(trail) : tr("Reached the far side");
    if (trail.fall) {
        outcome = trail.fall == Fall::Slip ? tr("Fell at column %1 · Slip (!)")
                                           : tr("Fell at column %1 · Bad luck");
        outcome = outcome.arg(trail.steps.size());
    }
    const QString player =
        game.seats.isEmpty() ? QString() : game.seats.at(game.seatOfAttempt(row)).name;
    return Texts::facts({Texts::attemptNumber(row + 1), player, outcome});
}
