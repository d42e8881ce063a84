#pragma once

#include "app/gamecontroller.h"
#include "app/storethread.h"
#include "model/match/partysetup.h"
#include "model/text/roster.h"

class Settings;

namespace Errors {
inline constexpr Error PlayersKept{
    QT_TRANSLATE_NOOP("Errors", "The records have been deleted, but not the last party's names: "
                                "the settings file cannot be written.")};
} // namespace Errors

/// Decides what the party's dialog starts out with, starts the party, and protects its round from
/// one player's Q.
class PartyController : public QObject
{
    Q_OBJECT

public:
    PartyController(StoreThread &store, GameController &game, MatchMaker maker, Settings &settings);

public slots:
    /// The player has typed a length on the start page, and not started a game yet.
    void noteLength(int length) { m_typedLength = length; }

    /// Is answered by prepared(), whatever the state of the saved games.
    void prepare();

    /// With a `series` the last party goes on, and without one this is a new party.
    void start(int length, const Party &party, const std::optional<Series> &series);

    /// Until the program ends. It is never stored.
    void keepRoster(const Roster &roster) { m_roster = roster; }
    void forgetPlayers();

signals:
    void prepared(const PartySetup &setup, const std::optional<Roster> &roster);
    void started();
    void refused(Error error);

private:
    void offer(QList<Match> rounds, Refusal unread);
    bool isPlaying() const { return m_game.match() && m_game.match()->party; }
    Wording quitWarning() const;

    StoreThread &m_store;
    GameController &m_game;
    MatchMaker m_maker;
    Settings &m_settings;
    std::optional<int> m_typedLength;
    std::optional<Match> m_offeredRound; ///< The one whose players the open dialog began with.
    std::optional<Roster> m_roster;
};
