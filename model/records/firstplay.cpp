#include "model/records/firstplay.h"

#include "model/match/match.h"

bool countsBefore(const Match &one, const Match &other)
{
    // The last three only break ties.
    const auto rank = [](const Match &match) {
        return std::tuple(!match.game.isOver(), match.playedAt.toMSecsSinceEpoch(),
                          match.startedAt.toMSecsSinceEpoch(), match.game.commands(),
                          match.id.toString());
    };
    return rank(one) < rank(other);
}
