#include "model/items/rostermodel.h"

#include "model/match/party.h"
#include "model/text/suggestion.h"
#include "model/text/texts.h"

#include <algorithm>
#include <utility>

namespace {

/// A name that was seated once stands for one cell, so a namesake is still to come.
std::set<Roster::Place> placesOf(QStringList names, const Roster &roster)
{
    std::set<Roster::Place> places;
    for (const Roster::Place place : roster.places()) {
        if (names.removeOne(roster.at(place)))
            places.insert(place);
    }
    return places;
}

/// As a spreadsheet names it: A to Z, and then AA.
QString nameOfColumn(int column)
{
    constexpr int letters = 26;
    const QChar last(u'A' + column % letters);
    return column < letters ? QString(last) : nameOfColumn(column / letters - 1) + last;
}

} // namespace

RosterModel::RosterModel(int freeSeats, QObject *parent)
    : QAbstractTableModel(parent)
    , m_freeSeats(freeSeats)
{
}

void RosterModel::setRoster(const Roster &roster, const QStringList &seated)
{
    beginResetModel();
    m_roster = roster;
    m_columnCount = roster.columnCount();
    m_seated = placesOf(seated, roster);
    m_picks.clear();
    endResetModel();

    QList<Place> suggested = Suggestion::namesIn(roster);
    suggested.removeIf([this](Place place) { return m_seated.contains(place); });
    setPicks(withAsManyAsFit(suggested));
}

void RosterModel::pickLine(Qt::Orientation orientation, int section)
{
    const auto isInLine = [=](Place place) {
        return (orientation == Qt::Horizontal ? place.column : place.row) == section;
    };
    QList<Place> line = m_roster.places();
    line.removeIf(std::not_fn(isInLine));
    std::set<Place> picks = withAsManyAsFit(likeliestOf(line));
    if (picks == m_picks && std::erase_if(picks, isInLine) == 0)
        return emit overfilled();
    setPicks(picks);
}

/// The names that have not had a seat; without any, all the names; and without those, every cell.
QList<Roster::Place> RosterModel::likeliestOf(const QList<Place> &places) const
{
    QList<Place> names = places;
    names.removeIf([this](Place place) { return !Suggestion::mayBeAName(m_roster.at(place)); });
    QList<Place> fresh = names;
    fresh.removeIf([this](Place place) { return m_seated.contains(place); });
    if (!fresh.isEmpty())
        return fresh;
    return names.isEmpty() ? places : names;
}

void RosterModel::toggle(const QModelIndex &index)
{
    const Place place{index.row(), index.column()};
    if (!index.isValid() || m_roster.at(place).isEmpty())
        return;
    std::set<Place> picks = withAsManyAsFit({place});
    if (picks == m_picks && picks.erase(place) == 0)
        return emit overfilled();
    setPicks(picks);
}

void RosterModel::letAllGo()
{
    setPicks({});
}

std::set<Roster::Place> RosterModel::withAsManyAsFit(const QList<Place> &places) const
{
    std::set<Place> picks = m_picks;
    for (const Place place : places) {
        if (std::ssize(picks) < m_freeSeats)
            picks.insert(place);
    }
    return picks;
}

void RosterModel::setPicks(const std::set<Place> &picks)
{
    QList<Place> changed;
    std::ranges::set_symmetric_difference(std::exchange(m_picks, picks), picks,
                                          std::back_inserter(changed));
    for (const auto &[row, column] : std::as_const(changed))
        emit dataChanged(index(row, column), index(row, column));
    emit picksChanged();
}

QStringList RosterModel::picked() const
{
    QStringList cells;
    for (const Place place : m_picks)
        cells.append(m_roster.at(place));
    return cells;
}

QModelIndex RosterModel::firstPick() const
{
    return m_picks.empty() ? QModelIndex() : index(m_picks.begin()->row, m_picks.begin()->column);
}

int RosterModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_roster.rows.size());
}

int RosterModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_columnCount;
}

QVariant RosterModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Place place{index.row(), index.column()};
    // Laying out more than any name can have would only be slow.
    const QString text = m_roster.at(place).left(Party::maxNameUnits);
    if (text.isEmpty())
        return role == Qt::AccessibleTextRole ? tr("empty") : QVariant();
    const bool isPicked = m_picks.contains(place);
    const bool wasSeated = m_seated.contains(place);
    switch (role) {
    case Qt::DisplayRole:
        return text;
    case Qt::ToolTipRole:
        return Texts::toolTip(text);
    case Qt::AccessibleTextRole:
        return Texts::facts({text, isPicked ? tr("picked") : tr("not picked"),
                             wasSeated ? tr("has had a seat") : QString()});
    case Qt::CheckStateRole:
        return isPicked ? Qt::Checked : Qt::Unchecked;
    case SeatedRole:
        return wasSeated;
    default:
        return {};
    }
}

QVariant RosterModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return orientation == Qt::Horizontal ? nameOfColumn(section) : QString::number(section + 1);
}

#include "moc_rostermodel.cpp"
