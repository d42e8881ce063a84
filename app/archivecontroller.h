#pragma once

#include "app/gamecontroller.h"
#include "app/storethread.h"
#include "model/rules/errors.h"

namespace Errors {
inline constexpr Error FutureDay{QT_TRANSLATE_NOOP("Errors", "That day's bridge is not open yet.")};
inline constexpr Error WalkedBefore{QT_TRANSLATE_NOOP(
    "Errors", "You have walked that bridge before, and that game is no longer in the records.")};
} // namespace Errors

/// Saves the match in play, and opens the games that depend on what is saved: the last one, a day's
/// bridge, and a code's.
class ArchiveController : public QObject
{
    Q_OBJECT

public:
    /// What the program was started for. With nothing set, it goes back to the last game.
    struct Launch
    {
        std::optional<BridgeCode> code = {};
        bool daily = false;
        bool startPage = false;
    };

    /// Asks for the first page at once, so that the file is read while the window is being built.
    ArchiveController(StoreThread &store, GameController &game, MatchMaker maker,
                      const Launch &launch);

public slots:
    void resume(QUuid id);

    /// The bridge's first play as it stands, or a new game if it was not begun.
    void openDaily();
    void openDay(QDate day);

    /// The same for a bridge that friends have played. It never leads to practice.
    void openContest(BridgeCode code);

    /// Goes on with the bridge's first play if that is unfinished, and starts practice if not.
    void openCode(BridgeCode code);

signals:
    /// A game that the player has asked for is in play.
    void opened();
    void refused(Error error);

private:
    using Take = std::function<Answer<Match>(Archive &)>;

    Take firstGameOf(const Launch &launch) const;
    void retryLaunch();
    void openBridge(const Match &fresh, Archive::IfFinished ifFinished);
    void open(const Take &take);
    void followStored(const Match &stored);
    void followErasure(QUuid id);

    StoreThread &m_store;
    GameController &m_game;
    MatchMaker m_maker;
    std::optional<Launch>
        m_blockedLaunch; ///< It found the records busy, and nothing was begun since.
};
