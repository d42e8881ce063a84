#include "model/store/tables/gamerow.h"

#include "model/match/tag.h"
#include "model/store/answer.h"
#include "model/text/input.h"
#include "model/text/names.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {

QString spell(const QList<Command> &commands)
{
    QString letters = u""_s; // Empty and not null, which would be stored as NULL.
    for (const Command command : commands)
        letters.append(commandLetter(command));
    return letters;
}

QString spell(const Bridge &bridge)
{
    QList<Command> moves;
    std::ranges::transform(bridge.safeLanes(), std::back_inserter(moves), moveTo);
    return spell(moves);
}

QString spell(const QJsonArray &array)
{
    return QString::fromUtf8(QJsonDocument(array).toJson(QJsonDocument::Compact));
}

QString spell(const Series &series)
{
    QJsonArray numbers = {series.round};
    std::ranges::copy(series.earlierWins, std::back_inserter(numbers));
    return series == Series() ? QString() : spell(numbers);
}

void require(bool sound)
{
    if (!sound)
        throw InvalidInput(Errors::Unreadable);
}

QJsonArray arrayIn(const QString &json)
{
    return QJsonDocument::fromJson(json.toUtf8()).array();
}

/// -1 stands for whatever is no count.
QList<int> countsIn(const QString &json)
{
    constexpr int mostCounted = 1'000'000'000;
    QList<int> counts;
    for (const QJsonValue value : arrayIn(json))
        counts.append(value.toInt(-1) > mostCounted ? -1 : std::max(value.toInt(-1), -1));
    return counts;
}

Game readGame(const GameRow &row)
{
    require(row.bridge.size() <= Bridge::maxLength);
    const QList<Lane> lanes = Input::pattern(row.bridge);
    Game game(Bridge::fromPattern(static_cast<int>(lanes.size()), lanes));
    for (const QChar letter : row.commands) {
        const std::optional<Command> command = commandWithLetter(letter);
        require(command.has_value());
        game.play(*command);
    }
    return game;
}

// Keep the game even if its friend's result, its series or its tag is unreadable.

std::optional<Score> readRival(const QString &json, int length)
{
    const QList<int> counts = countsIn(json);
    const Score score{counts.value(0) == 1, counts.value(1), counts.value(2), counts.value(3)};
    return counts.size() == 4 && score.isPossible(length) ? std::optional(score) : std::nullopt;
}

Series readSeries(const QString &json, int players)
{
    const QList<int> counts = countsIn(json);
    if (counts.size() != 1 + players || counts.first() < 1 || counts.contains(-1))
        return {};
    return {counts.first(), counts.sliced(1)};
}

Match readMatch(const GameRow &row)
{
    Match match{.id = QUuid::fromString(row.id),
                .game = readGame(row),
                .isPractice = row.replay || row.outranked,
                .startedAt = GameRow::momentAt(row.startedAt),
                .playedAt = GameRow::momentAt(row.playedAt),
                .tag = Tag::isValid(row.tag) ? row.tag : QString(),
                .origin = QUuid::fromString(row.origin)};
    if (!row.code.isNull())
        match.code = Input::code(row.code);
    if (!row.day.isNull())
        match.day = QDate::fromString(row.day, Qt::ISODate);
    if (!row.players.isNull()) {
        match.party =
            Names::storedParty(QVariant(arrayIn(row.players).toVariantList()).toStringList());
        match.series = readSeries(row.series, match.party->size());
    }
    if (!row.rival.isNull())
        match.rival = readRival(row.rival, match.game.bridge().length());
    require(!match.id.isNull() && (!match.code || match.code->bridge() == match.game.bridge())
            && (!match.day || match.day->isValid()));
    return match;
}

} // namespace

GameRow GameRow::of(const Match &match)
{
    const std::optional<Score> &other = match.rival;
    return {.id = idOf(match.id),
            .bridge = spell(match.game.bridge()),
            .code = match.code ? match.code->toString() : QString(),
            .day = match.day ? match.day->toString(Qt::ISODate) : QString(),
            .players =
                match.party ? spell(QJsonArray::fromStringList(match.party->names())) : QString(),
            .startedAt = match.startedAt.toMSecsSinceEpoch(),
            .playedAt = match.playedAt.toMSecsSinceEpoch(),
            .commands = spell(match.game.commands()),
            .replay = match.isPractice,
            .origin = match.origin.isNull() ? QString() : idOf(match.origin),
            .rival = other ? spell(
                         QJsonArray{other->won ? 1 : 0, other->attempts, other->luck, other->slips})
                           : QString(),
            .series = spell(match.series),
            .tag = match.tag.isEmpty() ? QString() : match.tag};
}

QDateTime GameRow::momentAt(qint64 milliseconds)
{
    // In UTC: the local time zone would be looked up for every row.
    static const QDateTime epoch = QDateTime::fromString(u"1970-01-01T00:00:00Z"_s, Qt::ISODate);
    constexpr qint64 farthest = 250'000'000'000'000; // About 8,000 years, in milliseconds.
    return epoch.addMSecs(std::clamp(milliseconds, -farthest, farthest));
}

std::optional<BridgeCode> GameRow::codeIn(const QString &text)
{
    try {
        return Input::code(text);
    } catch (const InvalidInput &invalid) {
        qCWarning(storeLog) << "a stored code:" << invalid.what();
        return std::nullopt;
    }
}

QString GameRow::selection()
{
    return "SELECT number, "_L1 + shape.columns + ", number IN outranked FROM games"_L1;
}

QString GameRow::mayBeDaily(QDate today)
{
    // The codes of days sort as the days do.
    return u"code BETWEEN '%1' AND '%2'"_s.arg(BridgeCode::daily(BridgeCode::firstDay()).toString(),
                                               BridgeCode::daily(today.addDays(1)).toString());
}

GameRow GameRow::fromValues(const Connection::Row &row)
{
    const auto text = [&](int column) { return row.value(column).toString(); };
    const auto integer = [&](int column) { return row.value(column).toLongLong(); };
    return {integer(0), text(1),    text(2),    text(3),  text(4),
            text(5),    integer(6), integer(7), text(8),  integer(9) != 0,
            text(10),   text(11),   text(12),   text(13), integer(14) != 0};
}

QList<GameRow> GameRow::select(Connection &connection, const QString &condition,
                               const QVariantList &bound)
{
    QList<GameRow> rows;
    const QString sql = selection() + " WHERE "_L1 + condition;
    std::ranges::transform(connection.run(sql, bound), std::back_inserter(rows), fromValues);
    return rows;
}

QVariantList GameRow::values() const
{
    return {id,       bridge, code,   day,   players, startedAt, playedAt,
            commands, replay, origin, rival, series,  tag};
}

std::optional<Match> GameRow::match() const
{
    try {
        return readMatch(*this);
    } catch (const std::logic_error &illegal) { // InvalidInput or IllegalState
        qCWarning(storeLog) << "row" << number << illegal.what();
        return std::nullopt;
    }
}
