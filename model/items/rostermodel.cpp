#include "model/items/rostermodel.h"

#include "model/text/suggestion.h"
#include "model/text/texts.h"

#include <algorithm>

using namespace Qt::StringLiterals;

RosterModel::RosterModel(Turns turns, QObject *parent)
    : QAbstractTableModel(parent)
    , m_turns(std::move(turns))
{
}

void RosterModel::setRoster(const Roster &roster)
{
    beginResetModel();
    m_roster = roster;
    m_columnCount = roster.columnCount();
    m_struck = m_turns.placesIn(roster);
    endResetModel();
}

QModelIndexList RosterModel::suggestion() const
{
    return onePartyOf(Suggestion::namesIn(m_roster, m_struck));
}

QModelIndexList RosterModel::wordsIn(Qt::Orientation orientation, int section) const
{
    const auto isElsewhere = [=](Place place) {
        return (orientation == Qt::Horizontal ? place.column : place.row) != section;
    };
    QList<Place> words = Suggestion::wordsIn(m_roster);
    if (std::ranges::all_of(words, isElsewhere))
        words = m_roster.places();
    words.removeIf(isElsewhere);
    QList<Place> waiting = words;
    waiting.removeIf([this](Place place) { return m_struck.contains(place); });
    return onePartyOf(waiting.isEmpty() ? words : waiting);
}

QModelIndexList RosterModel::onePartyOf(const QList<Place> &places) const
{
    QModelIndexList cells;
    for (const auto &[row, column] : places.mid(0, Party::maxSize))
        cells.append(index(row, column));
    return cells;
}

QModelIndex RosterModel::find(const QString &text, int row) const
{
    QList<Place> places = m_roster.places();
    places.removeIf([&](Place place) { return m_roster.at(place) != text; });
    const auto nearest = std::ranges::min_element(
        places, {}, [row](Place place) { return std::abs(place.row - row); });
    return nearest == places.end() ? QModelIndex() : index(nearest->row, nearest->column);
}

QString RosterModel::textOf(const QModelIndex &cell) const
{
    return cell.isValid() ? m_roster.at({cell.row(), cell.column()}) : QString();
}

int RosterModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_roster.rows.size());
}

int RosterModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_columnCount;
}

Qt::ItemFlags RosterModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsSelectable,
                                                     !textOf(index).isEmpty());
}

QVariant RosterModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    // Laying out more than any name can have would only be slow.
    const QString text = textOf(index).left(Party::maxNameUnits);
    if (text.isEmpty())
        return role == Qt::AccessibleTextRole ? tr("empty") : QVariant();
    const bool isStruck = m_struck.contains({index.row(), index.column()});
    switch (role) {
    case Qt::DisplayRole:
        return text;
    case Qt::ToolTipRole:
        return Texts::toolTip(text);
    case Qt::AccessibleTextRole:
        return Texts::facts({text, isStruck ? tr("has had a turn") : QString()});
    case StruckRole:
        return isStruck;
    default:
        return {};
    }
}

/// An arrow, because a row's number would disagree with the pupil's beside it.
QVariant RosterModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool isColumn = orientation == Qt::Horizontal;
    if (role == Qt::DisplayRole)
        return isColumn ? u"↓"_s : u"→"_s;
    if (role == Qt::AccessibleTextRole)
        return (isColumn ? tr("Column %1") : tr("Row %1")).arg(section + 1);
    return {};
}

#include "moc_rostermodel.cpp"
