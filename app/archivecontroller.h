#pragma once

#include "app/gamecontroller.h"
#include "app/storethread.h"
#include "model/rules/errors.h"

class Settings;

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
    /// If it is in doubt who the player is, it waits for their answer.
    ArchiveController(StoreThread &store, GameController &game, MatchMaker maker,
                      const Settings &settings, const Launch &launch);

public slots:
    void resume(QUuid id);

    /// The bridge's first play as it stands, or a new game if it was not begun.
    void openDaily();
    void openDay(QDate day);

    /// The same for a bridge that friends have played. It never leads to practice.
    void openContest(BridgeCode code);

    /// Goes on with the bridge's first play if that is unfinished, and starts practice if not.
    void openCode(BridgeCode code);

    /// Answers ownerQuestioned(). The player's own result makes the game practice.
    void answerOwner(Match fresh, bool isMine);

signals:
    /// A request has led to a game, or to ownerQuestioned().
    void granted();

    /// The bridge of `fresh` has a result under the player's name, from another computer.
    void ownerQuestioned(const Match &fresh, const FriendResult &result);
    /// The game that the start page can offer to go on with. Today's has a button there already.
    void unfinishedChanged(const std::optional<Snapshot> &game);
    void refused(Error error);

private:
    using Take = std::function<Answer<Match>(Archive &)>;
    /// A match, and the player's own result on its bridge from another computer.
    using Opening = std::pair<Match, std::optional<FriendResult>>;

    auto checked(const Take &take) const;
    void begin(const Opening &opening);
    void openFirstGame(const Launch &launch);
    Take firstGameOf(const Launch &launch) const;
    void retryLaunch();
    void fetchUnfinished();
    void openBridge(const Match &fresh, Archive::IfFinished ifFinished);
    void open(const Take &take);
    void followStored(const Match &stored);
    void followErasure(QUuid id);

    StoreThread &m_store;
    GameController &m_game;
    MatchMaker m_maker;
    const Settings &m_settings;
    /// Set if the launch found the saved games busy, and no game has been begun since.
    std::optional<Launch> m_blockedLaunch;
};
