#include "model/items/rankingmodel.h"

#include "model/records/places.h"
#include "model/text/rankingtexts.h"
#include "model/text/texts.h"

using namespace Qt::StringLiterals;

namespace {

constexpr QChar noFigure = u'–';

} // namespace

void RankingModel::showBridge(const Ranking &ranking)
{
    const QStringList names = RankingTexts::names(ranking);
    QList<Row> rows;
    for (const auto &[result, isMe, place] : ranking.entries) {
        rows.append({place,
                     names.at(rows.size()),
                     isMe,
                     {{RankingTexts::figure(result)},
                      {QString::number(result.score.slips)},
                      {QString::number(result.score.luck)}}});
    }
    show({tr("Memory rate"), tr("Slips"), tr("Bad luck")}, rows);
}

void RankingModel::showWeek(const League &league, QDate today)
{
    QList<Row> rows;
    for (const League::Member &member : league.members) {
        Row row{member.place, member.isMe ? RankingTexts::me() : member.name, member.isMe, {}};
        for (int day = 0; day < 7; ++day)
            row.figures.append(dayFigure(member, league.monday.addDays(day), today));
        row.figures.append({QString::number(member.daysCrossed())});
        row.figures.append({member.rate() ? Texts::percent(*member.rate()) : noFigure});
        rows.append(row);
    }
    show(Texts::weekdays() + QStringList{tr("Days"), tr("Memory rate")}, rows);
}

RankingModel::Figure RankingModel::dayFigure(const League::Member &member, QDate day, QDate today)
{
    const auto result = member.days.find(day);
    if (result == member.days.end())
        return {day > today ? QString() : noFigure, false, day};
    return {RankingTexts::figure(*result), result->score.isPerfect(), day};
}

void RankingModel::showParty(const Snapshot &game)
{
    QList<Row> rows;
    for (int number = 0; number < game.seats.size(); ++number) {
        const Seat &seat = game.seats.at(number);
        const auto count = [&](int figure) {
            return game.hadTurn(number) ? QString::number(figure) : noFigure;
        };
        rows.append({0,
                     seat.name,
                     game.score.won && number == game.currentSeat(),
                     {{QString::number(seat.wins)},
                      {partOf(game, number)},
                      {count(seat.columnsFound)},
                      {count(seat.slips)}}});
    }
    givePlaces(rows, [](const Row &one, const Row &other) {
        return one.figures.first().text.toInt() > other.figures.first().text.toInt();
    });
    show({tr("Wins"), tr("This round"), tr("New columns"), tr("Slips")}, rows);
}

QString RankingModel::partOf(const Snapshot &game, int seat)
{
    if (!game.hadTurn(seat))
        return tr("No turn");
    return game.score.won && seat == game.currentSeat()
               ? tr("Winner")
               : tr("%n falls", nullptr, game.seats.at(seat).falls);
}

void RankingModel::show(const QStringList &headings, const QList<Row> &rows)
{
    beginResetModel();
    m_headings = QStringList{tr("Place"), tr("Name")} + headings;
    m_rows = rows;
    endResetModel();
}

int RankingModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RankingModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
}

QVariant RankingModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Row &row = m_rows.at(index.row());
    const Figure figure = row.figures.value(index.column() - FirstFigure);
    switch (role) {
    case Qt::DisplayRole:
        return textAt(row, index.column());
    case Qt::AccessibleTextRole:
        return spokenAt(row, index.column());
    case Qt::ToolTipRole:
        return index.column() == Name ? QVariant(Texts::toolTip(row.name)) : QVariant();
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case HighlightRole:
        return row.isHighlighted;
    case MedalRole:
        return figure.isMedal;
    case DayRole:
        return figure.day.isValid() ? QVariant(figure.day) : QVariant();
    case FriendRole:
        return row.isHighlighted ? QVariant() : QVariant(row.name);
    default:
        return {};
    }
}

QVariant RankingModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(section == Name ? Qt::AlignLeft | Qt::AlignVCenter
                                                : Qt::AlignCenter);
    return role == Qt::DisplayRole ? QVariant(m_headings.value(section)) : QVariant();
}

QString RankingModel::textAt(const Row &row, int column) const
{
    if (column >= FirstFigure)
        return row.figures.at(column - FirstFigure).text;
    return column == Place ? QString::number(row.place) : Texts::player(row.name);
}

QString RankingModel::spokenAt(const Row &row, int column) const
{
    if (column == Name)
        return textAt(row, column);
    const QString text = textAt(row, column);
    return Texts::facts({Texts::player(row.name), m_headings.at(column),
                         text.isEmpty() || text == noFigure ? tr("none") : text});
}
