#include "model/store/tables/merge.h"

#include "model/store/tables/friendtable.h"
#include "model/store/tables/recordtable.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace {

/// The same whichever of the two was stored first, but for the row's number and id.
GameRow joined(const GameRow &stored, const GameRow &game)
{
    const bool longer = game.commands.size() > stored.commands.size() || !stored.match();
    GameRow row = longer ? game : stored;
    const GameRow &shorter = longer ? stored : game;
    row.number = stored.number;
    row.id = stored.id;
    row.origin = stored.origin;
    row.outranked = stored.outranked;
    if (game.commands == stored.commands)
        row.playedAt = std::min(game.playedAt, stored.playedAt);
    // Whether a game is a replay is decided at its first move, so a copy without a move is ignored
    // here.
    row.replay =
        row.replay || (shorter.replay && shorter.commands.isEmpty() == row.commands.isEmpty());
    row.rival = std::max(stored.rival, game.rival);
    row.tag = std::max(stored.tag, game.tag);
    return row;
}

void updateRow(Connection &connection, const GameRow &row)
{
    connection.run(u"UPDATE games SET day = ?, started_at = ?, played_at = ?, commands = ?, "
                   "replay = ?, rival = ?, series = ?, tag = ? WHERE number = ?"_s,
                   {row.day, row.startedAt, row.playedAt, row.commands, row.replay, row.rival,
                    row.series, row.tag, row.number});
}

/// `wanted`, or if some other game has that id, the first free one in a sequence that starts there.
QString freeId(Connection &connection, QString wanted)
{
    while (connection.value(u"SELECT 1 FROM games WHERE id = ?"_s, {wanted}).toBool())
        wanted = GameRow::idOf(QUuid::createUuidV5(QUuid::fromString(wanted), u"taken"_s));
    return wanted;
}

qint64 insertRow(Connection &connection, GameRow row)
{
    if (const QString id = freeId(connection, row.id); id != row.id) {
        row.origin = row.root();
        row.id = id;
    }
    static const QString sql = "INSERT INTO games ("_L1 + GameRow::shape.columns
                               + ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"_L1;
    connection.run(sql, row.values());
    return connection.value(u"SELECT last_insert_rowid()"_s).toLongLong();
}

/// Gives the branches of one game ids that follow from their commands, so that every computer
/// chooses the same. The one that sorts first keeps the game's id. Each other is named after the
/// commands up to where it leaves the one before it, which playing on does not change.
void nameBranches(Connection &connection, QList<GameRow> branches, const QString &root)
{
    const qint64 lastPlayed =
        connection.value(u"SELECT games.number FROM last_played JOIN games ON id = game"_s)
            .toLongLong();
    branches.removeIf([](const GameRow &row) { return !row.match(); });
    std::ranges::sort(branches, {}, &GameRow::commands);
    const QString rename = u"UPDATE games SET id = ?, origin = ? WHERE number = ?"_s;
    for (const GameRow &row : std::as_const(branches)) // Frees their ids for one another.
        connection.run(rename, {row.number, root, row.number});
    for (qsizetype place = 0; place < branches.size(); ++place) {
        const QString &commands = branches[place].commands;
        const auto fork = std::ranges::mismatch(commands, branches.value(place - 1).commands).in1;
        const QUuid derived = QUuid::createUuidV5(QUuid::fromString(root),
                                                  commands.left(fork - commands.begin() + 1));
        const QString id = freeId(connection, place == 0 ? root : GameRow::idOf(derived));
        connection.run(rename, {id, id == root ? QString() : root, branches[place].number});
    }
    connection.run(u"UPDATE last_played SET game = games.id FROM games WHERE number = ?"_s,
                   {lastPlayed});
}

Merge::Entry enterRow(Connection &connection, const GameRow &game)
{
    const QList<GameRow> copies = Merge::copiesOf(connection, game);
    const auto stored = std::ranges::find_if(
        copies, [&](const GameRow &copy) { return Merge::areOneGame(copy, game); });
    if (stored == copies.end()) {
        const qint64 number = insertRow(connection, game);
        if (!copies.isEmpty())
            nameBranches(connection, Merge::copiesOf(connection, game), game.root());
        return {Merge::Outcome::Added, number};
    }
    const GameRow row = joined(*stored, game);
    if (row == *stored)
        return {Merge::Outcome::Present, row.number};
    updateRow(connection, row);
    return {Merge::Outcome::Updated, row.number};
}

} // namespace

QList<GameRow> Merge::copiesOf(Connection &connection, const GameRow &game)
{
    return GameRow::select(connection, u"(id = ? AND origin IS NULL) OR origin = ?"_s,
                           {game.root(), game.root()});
}

bool Merge::areOneGame(const GameRow &one, const GameRow &other)
{
    return one.bridge == other.bridge && one.code == other.code && one.players == other.players
           && (one.commands.startsWith(other.commands) || other.commands.startsWith(one.commands));
}

Merge::Entry Merge::enter(Connection &connection, const Match &match)
{
    const Entry entry = enterUncounted(connection, match);
    if (match.code && entry.outcome != Outcome::Present)
        RecordTable::recount(connection, match.code->toString());
    return entry;
}

Merge::Entry Merge::enterUncounted(Connection &connection, const Match &match)
{
    if (match.code && match.rival)
        FriendTable::add(connection, {*match.code, {}, *match.rival});
    return enterRow(connection, GameRow::of(match));
}
