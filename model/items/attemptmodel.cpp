#include "model/items/attemptmodel.h"

#include "model/text/texts.h"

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
        return Texts::facts(
            {Texts::attemptNumber(index.row() + 1), playerOf(index.row()), outcomeOf(index.row())});
    case NumberRole:
        return Texts::attemptNumber(index.row() + 1);
    case PlayerRole:
        return playerOf(index.row());
    case OutcomeRole:
        return outcomeOf(index.row());
    case TrailRole:
        return QVariant::fromValue(m_review.trail(index.row()));
    default:
        return {};
    }
}

QString AttemptModel::playerOf(int row) const
{
    const Snapshot &game = m_review.game;
    return game.seats.isEmpty() ? QString()
                                : Texts::player(game.seats.at(game.seatOfAttempt(row)).name);
}

QString AttemptModel::outcomeOf(int row) const
{
    const Attempt attempt = m_review.attempts.at(row);
    if (!attempt.fall)
        return tr("Reached the far side");
    return (attempt.fall == Fall::Slip ? tr("Fell at column %1 · Slip")
                                       : tr("Fell at column %1 · Bad luck"))
        .arg(attempt.crossed + 1);
}

#include "moc_attemptmodel.cpp"
