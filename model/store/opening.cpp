#include "model/store/opening.h"

#include "model/store/gamefile.h"
#include "model/store/gametable.h"
#include "model/store/recordtable.h"

std::optional<Opening> Opening::read(const QString &path, const QDateTime &now)
{
    Opening opening{std::nullopt, Standing{now}};
    const auto failure = failureOf([&] {
        GameFile(path).read([&](Connection &connection) {
            opening = {GameTable::lastPlayed(connection), RecordTable::standing(connection, now)};
        });
    });
    return failure ? std::nullopt : std::optional(opening);
}
