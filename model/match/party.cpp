#include "model/match/party.h"

#include "model/rules/game.h"

#include <QRandomGenerator>

#include <algorithm>
#include <array>

Party::Party(const QStringList &names)
    : m_names(names)
{
    if (names.size() < minSize || names.size() > maxSize)
        throw InvalidInput(Errors::BadPartySize);
}

int Party::fairLength(int players)
{
    constexpr std::array lengths = {4, 7, 9, 12, 14, 17, 19};
    return lengths.at(std::clamp(players, minSize, maxSize) - minSize);
}

Party Party::shuffled(quint32 seed) const
{
    Party party = *this;
    std::shuffle(party.m_names.begin(), party.m_names.end(), QRandomGenerator(seed));
    return party;
}

int Party::currentSeat(const Game &game) const
{
    return seatOfAttempt(game.attemptCount() - 1);
}

std::optional<int> Party::seatThatCrossed(const Game &game) const
{
    if (game.status() != GameStatus::Won)
        return std::nullopt;
    return currentSeat(game);
}
