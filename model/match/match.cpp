#include "model/match/match.h"

Counting Match::counting() const
{
    if (party)
        return Counting::Party;
    if (!code)
        return Counting::Pattern;
    return isPractice ? Counting::Practice : Counting::Counted;
}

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
