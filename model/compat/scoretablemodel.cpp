#include "model/compat/scoretablemodel.h"

#include "model/text/texts.h"

BRIDGE_BEGIN_KEPT

void ScoreTableModel::setGame(const Snapshot &game)
{
    beginResetModel();
    m_measures.clear();
    m_people.clear();
    if (!game.seats.isEmpty())
        compareParty(game);
    else if (game.rival)
        compareWithFriend(game.score, *game.rival);
    endResetModel();
}

void ScoreTableModel::compareWithFriend(const Score &mine, const Score &theirs)
{
    const auto person = [](const QString &name, const Score &score, const Score &other) {
        const QString outcome =
            (score.won ? tr("Won in %1") : tr("Gave up on attempt %1")).arg(score.attempts);
        return Person{
            name, verdictAgainst(score, other) == Verdict::Won, {outcome, score.slips, score.luck}};
    };
    m_measures = {tr("Result"), tr("Slips"), tr("Bad luck")};
    m_people = {person(tr("Me"), mine, theirs), person(tr("Friend"), theirs, mine)};
}

void ScoreTableModel::compareParty(const Snapshot &game)
{
    m_measures = {tr("Found"), tr("Falls"), tr("Slips")};
    for (int number = 0; number < game.seats.size(); ++number) {
        const Seat &seat = game.seats.at(number);
        m_people.append({QString::number(number + 1) + u' ' + Texts::player(seat.name),
                         game.score.won && number == game.currentSeat(),
                         {seat.columnsFound, seat.falls, seat.slips}});
    }
}

int ScoreTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_measures.size());
}

int ScoreTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_people.size());
}

QVariant ScoreTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Person &person = m_people.at(index.column());
    const QVariant &figure = person.figures.at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return figure;
    case Qt::AccessibleTextRole:
        return Texts::facts({person.name, m_measures.at(index.row()), figure.toString()});
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    case LeadsRole:
        return person.leads;
    default:
        return {};
    }
}

QVariant ScoreTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return orientation == Qt::Vertical ? m_measures.value(section) : m_people.value(section).name;
}

BRIDGE_END_KEPT

#include "moc_scoretablemodel.cpp"
