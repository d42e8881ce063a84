#include "model/items/seatmodel.h"

#include "model/text/texts.h"

void SeatModel::setGame(const Snapshot &game)
{
    if (game.seats.size() != m_game.seats.size()) {
        beginResetModel();
        m_game = game;
        endResetModel();
        return;
    }
    m_game = game;
    if (rowCount() > 0)
        emit dataChanged(index(0), index(rowCount() - 1));
}

int SeatModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_game.seats.size());
}

QVariant SeatModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const QString &name = m_game.seats.at(index.row()).name;
    switch (role) {
    case Qt::DisplayRole:
        return Texts::player(name);
    case Qt::AccessibleTextRole:
        return QString(Texts::player(name) + u'\n'
                       + Texts::facts({captionOf(index.row()), data(index, WinsRole).toString()}));
    case Qt::ToolTipRole:
        return Texts::toolTip(name);
    case WinsRole:
        return Texts::wins(m_game.seats.at(index.row()).wins);
    case TurnRole:
        return QVariant::fromValue(turnOf(index.row()));
    default:
        return {};
    }
}

SeatModel::Turn SeatModel::turnOf(int seat) const
{
    if (seat == m_game.currentSeat() && m_game.status != GameStatus::GaveUp)
        return Turn::Leading;
    return seat == m_game.nextSeat() && !m_game.isOver() ? Turn::Next : Turn::Waiting;
}

QString SeatModel::captionOf(int seat) const
{
    if (m_game.isOver())
        return tr("%n falls", nullptr, m_game.seats.at(seat).falls);
    if (seat == m_game.currentSeat())
        return m_game.status == GameStatus::Fallen ? tr("Fell") : tr("Playing");
    return seat == m_game.nextSeat() ? tr("Next") : tr("Seat %1").arg(seat + 1);
}

#include "moc_seatmodel.cpp"
