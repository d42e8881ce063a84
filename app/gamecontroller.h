#pragma once

#include "model/items/bridgetablemodel.h"
#include "model/match/matchmaker.h"
#include "model/match/snapshot.h"

/// Runs the match in play. A request ends in the new state being published, or in a refusal, which
/// is both returned and signalled. No exception leaves a slot.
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
    Refusal startSolo(int length);
    Refusal startRelay(int length, const Party &party);
    Refusal play(Command command);

    /// A bridge one column longer than the current one, for the same players.
    void startLonger();

    /// Another bridge of the same length, in a party's series.
    Refusal startNextRound();

    /// Goes on with a match that was made or stored elsewhere.
    void open(const Match &match);
    void leave();

    /// The store has found that the match with that id is not the first play of its code.
    void markAsReplay(QUuid id);

    /// Why a letter that is none of the four does nothing just now.
    Error strayLetterError() const;

    // For front ends that have only text, or a slot for each button.
    void start(const QString &length);
    void startParty(const QString &length, const QStringList &names);
    void startFromCode(const QString &code);
    void move(Lane lane);
    void retry();
    void quit();
    void refuseLetter();

signals:
    /// For the store. Views get the next one, which follows at once.
    void matchChanged(const Match &match);
    void snapshotChanged(const Snapshot &snapshot);
    void matchLeft();
    void refused(Error error);

    /// These two come before matchChanged(), when a start had a choice worth remembering.
    void lengthChosen(int length);
    void partyChosen(const QStringList &names);

private:
    Refusal attempt(const std::function<void()> &request);
    void begin(const Match &match);
    void beginNext(int extraColumns);
    Match &currentMatch();
    void publish();

    MatchMaker m_maker;
    std::optional<Match> m_match;
    BridgeTableModel m_model;
};
