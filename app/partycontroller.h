#pragma once

#include "app/gamecontroller.h"
#include "model/match/lineup.h"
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
    PartyController(GameController &game, MatchMaker maker, Settings &settings);

public slots:
    /// The player has typed a length on the start page, and not started a game yet.
    void noteLength(int length) { m_typedLength = length; }
    void prepare();
    void start(int length, const Party &party, bool keepsWins);
    /// Until the program ends. It is never stored.
    void keepRoster(const RosterInUse &roster) { m_roster = roster; }
    void forgetPlayers();

signals:
    void prepared(const PartySetup &setup, const std::optional<RosterInUse> &roster);

    /// A new party has replaced this unfinished round, which nobody will come back to.
    void roundAbandoned(const Match &match);
    void started();
    void refused(Error error);

private:
    void followMatch(const Match &match);
    bool isPlaying() const { return m_game.match() && m_game.match()->party; }
    Wording quitWarning() const;
    GameController &m_game;
    MatchMaker m_maker;
    Settings &m_settings;
    std::optional<int> m_typedLength;
    std::optional<Match> m_lastRound; ///< Outlasts its page, so that its wins can still be kept.
    std::optional<RosterInUse> m_roster;
};
