#include "model/store/opening.h"

#include "model/store/file/gamefile.h"
#include "model/store/tables/gametable.h"
#include "model/store/tables/recordtable.h"

std::optional<Opening> Opening::read(const QString &path, const QDateTime &now)
{
    Opening opening{std::nullopt, Standing{now}};
    const auto readFrom = [&](Connection &connection) {
        opening = {GameTable::lastPlayed(connection), std::nullopt};
        if (!opening.lastPlayed || opening.lastPlayed->game.isOver())
            opening.standing = RecordTable::standing(connection, now);
    };
    if (failureOf([&] { GameFile(path).read(readFrom); }))
        return std::nullopt;
    return opening;
}
