#pragma once

#include "model/bridgecode.h"
#include "model/game.h"
#include "model/party.h"

#include <QUuid>

/// A game with its circumstances: all that is shown, saved and resumed.
struct Match
{
    QUuid id;
    Game game;
    std::optional<BridgeCode> code = {}; ///< Unset if the bridge came from --pattern.
    std::optional<QDate> day = {};       ///< Set if it was started as the daily bridge.
    std::optional<Party> party = {};
    QDateTime startedAt = {};
    QDateTime playedAt = {};
};
