#include "model/items/rankingmodel.h"

#include "model/friends/places.h"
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
    for (const auto &[result, person, wearsCrown, place] : ranking.entries) {
        rows.append({place,
                     names.at(rows.size()),
                     person.isMe,
                     {{RankingTexts::figure(result)},
                      {QString::number(result.score.slips)},
                      {QString::number(result.score.luck)}},
                     wearsCrown});
    }
    show({tr("Memory rate"), tr("Slips"), tr("Bad luck")}, rows);
}

void RankingModel::showWeek(const League &league)
{
    const bool hasChampion = !league.champions().isEmpty();
    QList<Row> rows;
    for (const League::Member &member : league.members) {
        Row row{member.hasPlayed ? member.place : 0,
                RankingTexts::name(member.person),
                member.person.isMe,
                {},
                member.wearsCrown};
        if (member.daysCrossed > 0)
            row.podium = hasChampion && member.place == 1 ? Podium::Champion : Podium::Contender;
        for (QDate day = league.monday; day < league.monday.addDays(7); day = day.addDays(1))
            row.figures.append(dayFigure(member.resultOn(day), day, league.today));
        const QString rate = RankingTexts::rate(member);
        row.figures.append(Figure{QString::number(member.daysCrossed)});
        row.figures.append(Figure{rate.isEmpty() ? noFigure : rate});
        rows.append(row);
    }
    show(Texts::weekdays() + QStringList{tr("Days"), tr("Memory rate")}, rows);
}

RankingModel::Figure RankingModel::dayFigure(const std::optional<FriendResult> &result, QDate day,
                                             QDate today)
{
    using enum Outcome;
    if (!result)
        return {day > today ? QString() : noFigure, None, day};
    if (result->isAfterItsWeek)
        return {tr("Late"), AfterItsWeek, day};
    const Score &score = result->score;
    return {RankingTexts::figure(*result),
            score.isPerfect() ? Perfect
            : score.won       ? Crossed
                              : GaveUp,
            day};
}

void RankingModel::showParty(const Snapshot &game)
{
    struct Standing
    {
        int number;
        Seat seat;
        int place = 0;
    };
    QList<Standing> standings;
    for (const Seat &seat : game.seats)
        standings.append({static_cast<int>(standings.size()), seat});
    givePlaces(standings, [](const Standing &one, const Standing &other) {
        return one.seat.wins > other.seat.wins;
    });

    const bool hasWinner = standings.first().seat.wins > 0;
    QList<Row> rows;
    for (const auto &[number, seat, place] : std::as_const(standings)) {
        const auto count = [hadTurn = game.hadTurn(number)](int figure) {
            return hadTurn ? QString::number(figure) : noFigure;
        };
        rows.append({hasWinner ? place : 0,
                     Texts::player(seat.name),
                     game.score.won && number == game.currentSeat(),
                     {{seat.wins > 0 ? QString::number(seat.wins) : noFigure},
                      {partOf(game, number)},
                      {count(seat.columnsFound)},
                      {count(seat.slips)}}});
    }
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

QModelIndex RankingModel::highlighted(int column) const
{
    return index(
        static_cast<int>(std::ranges::find(m_rows, true, &Row::isHighlighted) - m_rows.begin()),
        column);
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
        return index.column() == Name ? QVariant(Texts::toolTip(nameInFull(row))) : QVariant();
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case HighlightRole:
        return row.isHighlighted;
    case OutcomeRole:
        return QVariant::fromValue(figure.outcome);
    case DayRole:
        return figure.day.isValid() ? QVariant(figure.day) : QVariant();
    case CrownRole:
        return row.wearsCrown;
    case PodiumRole:
        return QVariant::fromValue(row.podium);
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
    return column == Name ? row.name : row.place > 0 ? QString::number(row.place) : noFigure;
}

QString RankingModel::nameInFull(const Row &row)
{
    return Texts::facts({row.name, row.wearsCrown ? tr("champion of the week before") : QString()});
}

/// A screen reader says a whole row, so the name is in one cell only, and days to come are silent.
QString RankingModel::spokenAt(const Row &row, int column) const
{
    if (column == Name)
        return nameInFull(row);
    const QString text = textAt(row, column);
    return text.isEmpty() ? text
                          : m_headings.at(column) + u' ' + (text == noFigure ? tr("none") : text);
}

#include "moc_rankingmodel.cpp"
