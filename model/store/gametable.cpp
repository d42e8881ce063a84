#include "model/store/gametable.h"

#include "model/input.h"
#include "model/store/recordtable.h"
#include "model/store/storelog.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {

enum Column { Id, Lanes, Code, Day, Players, StartedAt, PlayedAt, Commands, Replay, Number };

QString selectGames(QLatin1StringView condition)
{
    return "SELECT id, bridge, code, day, players, started_at, played_at, commands, replay, "
           "number FROM games WHERE "_L1
           + condition;
}

QString spell(const QList<Command> &commands)
{
    QString letters = u""_s; // Not a null string, which would be bound as NULL.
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

QString spell(const Party &party)
{
    const QJsonDocument names(QJsonArray::fromStringList(party.names()));
    return QString::fromUtf8(names.toJson(QJsonDocument::Compact));
}

QString spell(QUuid id)
{
    return id.toString(QUuid::WithoutBraces);
}

Game readGame(const Connection::Row &row)
{
    const QList<Lane> lanes = Input::pattern(row[Lanes].toString());
    Game game(Bridge::fromPattern(static_cast<int>(lanes.size()), lanes));
    const QString letters = row[Commands].toString();
    for (const QChar letter : letters) {
        const std::optional<Command> command = commandWithLetter(letter);
        if (!command)
            throw InvalidInput(Error::Unreadable);
        game.play(*command);
    }
    return game;
}

Match readMatch(const Connection::Row &row)
{
    Match match{.id = QUuid::fromString(row[Id].toString()),
                .game = readGame(row),
                .startedAt = QDateTime::fromMSecsSinceEpoch(row[StartedAt].toLongLong()),
                .playedAt = QDateTime::fromMSecsSinceEpoch(row[PlayedAt].toLongLong())};
    if (!row[Code].isNull())
        match.code = BridgeCode::parse(row[Code].toString());
    if (!row[Day].isNull())
        match.day = QDate::fromString(row[Day].toString(), Qt::ISODate);
    if (!row[Players].isNull())
        match.party =
            Party(QJsonDocument::fromJson(row[Players].toByteArray()).toVariant().toStringList());
    if (match.id.isNull() || (match.code && match.code->bridge() != match.game.bridge())
        || (match.day && !match.day->isValid()))
        throw InvalidInput(Error::Unreadable);
    return match;
}

std::optional<Match> readIfLegal(const Connection::Row &row)
{
    try {
        return readMatch(row);
    } catch (const InvalidInput &invalid) {
        qCWarning(storeLog) << "row" << row[Number].toLongLong() << invalid.what();
    } catch (const IllegalState &illegal) {
        qCWarning(storeLog) << "row" << row[Number].toLongLong() << illegal.what();
    }
    return std::nullopt;
}

std::optional<Match> firstLegal(const QList<Connection::Row> &rows)
{
    for (const Connection::Row &row : rows) {
        if (auto match = readIfLegal(row))
            return match;
    }
    return std::nullopt;
}

/// Whether the code was played before is settled at the first move: until then nothing was seen.
void addOrBegin(Connection &connection, const Match &match)
{
    const QVariant code = match.code ? match.code->toString() : QVariant();
    const QVariant replay = connection.value(
        u"SELECT EXISTS (SELECT 1 FROM games WHERE code = ? AND commands <> '')"_s, {code});
    connection.run(
        u"INSERT INTO games (id, bridge, code, day, players, started_at, played_at, commands, "
        "replay) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
        "played_at = excluded.played_at, commands = excluded.commands, replay = excluded.replay"_s,
        {spell(match.id), spell(match.game.bridge()), code,
         match.day ? match.day->toString(Qt::ISODate) : QVariant(),
         match.party ? spell(*match.party) : QVariant(), match.startedAt.toMSecsSinceEpoch(),
         match.playedAt.toMSecsSinceEpoch(), spell(match.game.commands()), replay});
}

/// False if the match has no row yet, or none with a move in it.
bool extend(Connection &connection, const Match &match)
{
    connection.run(
        u"UPDATE games SET played_at = ?, commands = ? WHERE id = ? AND commands <> ''"_s,
        {match.playedAt.toMSecsSinceEpoch(), spell(match.game.commands()), spell(match.id)});
    return connection.value(u"SELECT changes()"_s).toBool();
}

bool isCounted(Connection &connection, const Match &match)
{
    const QVariant replay =
        connection.value(u"SELECT replay FROM games WHERE id = ?"_s, {spell(match.id)});
    return countingOf(match, replay.toBool()) == Counting::Counted;
}

} // namespace

void GameTable::save(Connection &connection, const Match &match)
{
    if (!extend(connection, match))
        addOrBegin(connection, match);
    if (match.game.isOver() && isCounted(connection, match))
        RecordTable::add(connection, spell(match.id), match.game);
    connection.run(u"INSERT INTO last_played VALUES (1, ?) ON CONFLICT (one) "
                   "DO UPDATE SET game = excluded.game WHERE game <> excluded.game"_s,
                   {spell(match.id)});
}

std::optional<Match> GameTable::load(Connection &connection, QUuid id)
{
    return firstLegal(connection.run(selectGames("id = ?"_L1), {spell(id)}));
}

std::optional<Match> GameTable::lastPlayed(Connection &connection)
{
    return firstLegal(connection.run(selectGames("id = (SELECT game FROM last_played)"_L1)));
}

std::optional<Match> GameTable::firstSoloPlay(Connection &connection, BridgeCode code)
{
    return firstLegal(connection.run(
        selectGames("code = ? AND players IS NULL ORDER BY commands = '', replay, number"_L1),
        {code.toString()}));
}

QList<HistoryEntry> GameTable::history(Connection &connection, qint64 before, int count)
{
    const QList<Connection::Row> rows =
        connection.run(selectGames("number < ? ORDER BY number DESC LIMIT ?"_L1), {before, count});
    QList<HistoryEntry> entries;
    for (const Connection::Row &row : rows) {
        HistoryEntry entry{row[Number].toLongLong(), readIfLegal(row)};
        if (entry.match)
            entry.counting = countingOf(*entry.match, row[Replay].toBool());
        entries.append(entry);
    }
    return entries;
}

void GameTable::erase(Connection &connection)
{
    connection.run(u"DELETE FROM games"_s);
    connection.run(u"DELETE FROM last_played"_s);
    RecordTable::erase(connection);
}
