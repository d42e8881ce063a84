#pragma once

#include "model/items/bridgetablemodel.h"
#include "model/match/matchmaker.h"
#include "model/match/snapshot.h"

/// Runs the match in play. A request ends in the new state being published, or in refused(). No
/// exception leaves a slot.
class GameController : public QObject
{
    Q_OBJECT

public:
    explicit GameController(MatchMaker maker, QObject *parent = nullptr);

    BridgeTableModel &model() { return m_model; }
    const std::optional<Match> &match() const { return m_match; }

    /// Needs a match.
    Snapshot snapshot() const;

public slots:
    void move(Lane lane);
    void retry();

    /// With a streak at stake, the first call only emits quitQuestioned().
    void quit();

    /// What move(), retry() and quit() do.
    void play(Command command);

    /// A letter that is none of the four was pressed.
    void refuseLetter();
    Error strayLetterError() const;

    void startSolo(int length);
    void startRelay(int length, const Party &party);

    /// The same, but those who are in the present party too keep their wins.
    void regroup(int length, const Party &party);

    /// A bridge one column longer than the current one, for the same players.
    void startLonger();

    /// Another bridge of the same length, in a party's series.
    void startNextRound();

    /// Goes on with a match that was made or stored elsewhere.
    void open(const Match &match);
    void leave();

    /// The store has more of the match in play, or knows better whether it is practice.
    void follow(const Match &stored);

    /// The run of days that giving up the match in play would end.
    void setStreakAtStake(int days) { m_streakAtStake = days; }

    /// The match with that id has been erased.
    void end(QUuid id);

signals:
    /// matchChanged() is for the store. Views get snapshotChanged(), which follows at once.
    void matchChanged(const Match &match);
    void snapshotChanged(const Snapshot &snapshot);
    void matchLeft();
    void refused(Error error);
    void quitQuestioned(int streak);

    /// These two come before matchChanged(), when a start had a choice worth remembering.
    void lengthChosen(int length);
    void partyChosen(const QStringList &names);

private:
    void attempt(const std::function<void()> &request);
    void begin(const Match &match);
    void beginRelay(const Match &match, const Party &asEntered);
    void beginNext(int extraColumns);
    Match &currentMatch();
    void publish();

    MatchMaker m_maker;
    std::optional<Match> m_match;
    BridgeTableModel m_model;
    int m_streakAtStake = 0;
    bool m_wasQuestioned = false; ///< Since the last command.
};
