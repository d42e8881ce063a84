#pragma once

#include "model/rules/command.h"

#include <QList>
#include <QString>

#include <optional>

/// What a tile shows: nothing, O or X.
enum class Mark { Blank, Held, Broken };

/// A fall on a column never reached before is luck; on one whose answer was shown, a slip.
enum class Fall : quint8 { Luck, Slip };

enum class GameStatus { Walking, Fallen, Won, GaveUp };

constexpr bool isFinal(GameStatus status)
{
    return status == GameStatus::Won || status == GameStatus::GaveUp;
}

/// One walk from the start. It lists no tiles: on a fixed bridge, the distance determines them.
struct Attempt
{
    quint8 crossed = 0;
    std::optional<Fall> fall = {};
};

/// All that a player may see of one attempt. The grid and the text map are drawn from this and
/// never from the Bridge, so neither can give a tile away.
struct Trail
{
    int length = 0;
    QList<Lane> steps = {};
    std::optional<Fall> fall = {};      ///< Set if the last step broke its tile.
    std::optional<int> nextColumn = {}; ///< Set while a move is awaited.
    int columnsKnown = 0;               ///< How many columns the earlier attempts have stepped on.
    bool isFlawless = false;            ///< The game has had no slip.
    bool isGivenUp = false;

    /// `safeLanes` need reach only as far as the attempt did.
    static Trail of(Attempt attempt, int length, const QList<Lane> &safeLanes);

    int crossed() const;
    Mark mark(Lane lane, int column) const;

    /// Whether the last step was onto a column that no earlier attempt has reached.
    bool isOnNewGround() const { return steps.size() > columnsKnown; }

    /// How far the earlier attempts have got, until this one passes that or the game ends; else 0.
    int frontier() const { return isOnNewGround() || isGivenUp ? 0 : columnsKnown; }

    bool operator==(const Trail &) const = default;
};

/// "O", "X", or an empty string.
QString markLetter(Mark mark);
