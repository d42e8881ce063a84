#include "model/historymodel.h"

#include "model/texts.h"

#include <limits>

HistoryModel::HistoryModel(PageSource source, QObject *parent)
    : QAbstractListModel(parent)
    , m_source(std::move(source))
{
}

void HistoryModel::reload()
{
    beginResetModel();
    m_entries = fetchPage(std::numeric_limits<qint64>::max());
    endResetModel();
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
    case Qt::DisplayRole:
        return describe(entry(index.row()));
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
    if (!canFetchMore(parent))
        return;
    const QList<HistoryEntry> page = fetchPage(m_entries.constLast().number);
    if (page.isEmpty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(page.size()) - 1);
    m_entries.append(page);
    endInsertRows();
}

QList<HistoryEntry> HistoryModel::fetchPage(qint64 before)
{
    QList<HistoryEntry> page = m_source(before, pageSize);
    m_mayHaveMore = page.size() == pageSize;
    return page;
}

QString HistoryModel::describe(const HistoryEntry &entry)
{
    if (!entry.match)
        return tr("Unreadable record\nIt stays in the file as it is.");
    const Match &match = *entry.match;
    const QString when = match.startedAt.toLocalTime().toString(u"yyyy-MM-dd HH:mm");
    return Texts::facts({Texts::length(match.game.bridge().length()), outcome(match.game),
                         match.day ? tr("Daily") : QString()})
           + u'\n' + Texts::facts({when, countingNote(entry.counting)});
}

QString HistoryModel::outcome(const Game &game)
{
    if (!game.isOver())
        return tr("Unfinished · attempt %1").arg(game.attemptCount());
    const QString text =
        game.status() == Game::Status::Won ? tr("Won on attempt %1") : tr("Gave up on attempt %1");
    return text.arg(game.attemptCount());
}

QString HistoryModel::countingNote(Counting counting)
{
    switch (counting) {
    case Counting::Counted:
        return {};
    case Counting::Replay:
        return tr("Practice");
    case Counting::Party:
        return tr("Party relay");
    case Counting::Pattern:
        return tr("Pattern");
    }
    Q_UNREACHABLE();
}
