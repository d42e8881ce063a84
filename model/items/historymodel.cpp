#include "model/items/historymodel.h"

#include "model/text/texts.h"

using namespace Qt::StringLiterals;

void HistoryModel::setEntries(const QList<HistoryEntry> &entries, int wanted)
{
    beginResetModel();
    m_entries = entries;
    m_mayHaveMore = entries.size() == wanted;
    endResetModel();
}

void HistoryModel::appendEntries(qint64 before, const QList<HistoryEntry> &entries)
{
    if (m_entries.isEmpty() || m_entries.constLast().number != before)
        return; // The list has changed since the page was asked for.
    m_mayHaveMore = entries.size() == pageSize;
    if (entries.isEmpty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(entries.size()) - 1);
    m_entries.append(entries);
    endInsertRows();
}

int HistoryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant HistoryModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const std::optional<Match> &match = entry(index.row()).match;
    switch (role) {
    case Qt::DisplayRole: {
        const auto text = [&](int which) { return part(entry(index.row()), which); };
        return QString(Texts::facts({text(HistoryRole::Bridge), text(HistoryRole::Outcome)}) + u'\n'
                       + Texts::facts({text(HistoryRole::When), text(HistoryRole::Detail)}));
    }
    case HistoryRole::When:
    case HistoryRole::Bridge:
    case HistoryRole::Outcome:
    case HistoryRole::Detail:
        return part(entry(index.row()), role);
    case HistoryRole::Medal:
        return match && Snapshot::of(*match, {}).earnsMedal();
    case HistoryRole::Id:
        return match ? QVariant(match->id) : QVariant();
    case HistoryRole::Status:
        return match ? QVariant::fromValue(match->game.status()) : QVariant();
    default:
        return {};
    }
}

bool HistoryModel::canFetchMore(const QModelIndex &parent) const
{
    return !parent.isValid() && m_mayHaveMore;
}

void HistoryModel::fetchMore(const QModelIndex &parent)
{
    if (canFetchMore(parent))
        emit pageWanted(m_entries.constLast().number);
}

QString HistoryModel::part(const HistoryEntry &entry, int role) const
{
    if (!entry.match)
        return role == HistoryRole::Bridge    ? tr("Unreadable record")
               : role == HistoryRole::Outcome ? tr("Left as it is")
                                              : QString();
    const QDateTime now = m_now.value_or(QDateTime::currentDateTimeUtc());
    if (role == HistoryRole::When)
        return Texts::moment(entry.match->startedAt, now);
    const Snapshot game = Snapshot::of(*entry.match, dateInKorea(now));
    if (role == HistoryRole::Bridge)
        return Texts::facts(
            {Texts::length(game.trail.length), occasionText(game, entry.match->counting())});
    return role == HistoryRole::Outcome ? outcomeText(game) : detailText(game);
}

QString HistoryModel::occasionText(const Snapshot &game, Counting counting)
{
    switch (counting) {
    case Counting::Counted:
        return game.day ? Texts::dayTitle(*game.day, game.today) : QString();
    case Counting::Practice:
        return Texts::practice();
    case Counting::Party:
        return Texts::partyRelay();
    case Counting::Pattern:
        return tr("Pattern");
    }
    Q_UNREACHABLE();
}

QString HistoryModel::outcomeText(const Snapshot &game)
{
    if (!game.isOver())
        return tr("Unfinished · attempt %1").arg(game.score.attempts);
    const bool hasWinner = game.score.won && !game.seats.isEmpty();
    return hasWinner ? Texts::winner(game.seats.at(game.currentSeat()).name)
                     : Texts::outcome(game.score);
}

QString HistoryModel::detailText(const Snapshot &game)
{
    QStringList names;
    for (const Seat &seat : game.seats)
        names.append(Texts::player(seat.name));
    return names.isEmpty() && game.isOver() ? Texts::memoryRate(game.memory) : names.join(u", "_s);
}

#include "moc_historymodel.cpp"
