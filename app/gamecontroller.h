#pragma once

#include "model/bridgetablemodel.h"
#include "model/matchmaker.h"

/// Runs the match in play. Each slot ends in one signal: the new state, or why nothing changed.
/// No exception leaves a slot.
class GameController : public QObject
{
    Q_OBJECT

public:
    explicit GameController(MatchMaker maker, QObject *parent = nullptr);

    BridgeTableModel &model() { return m_model; }
    const std::optional<Match> &match() const { return m_match; }

public slots:
    void start(const QString &length);
    void startParty(const QString &length, const QStringList &names);
    void startFromCode(const QString &code);

    /// A bridge one column longer than the current one, for the same players.
    void startLonger();

    /// Goes on with a match that was made or stored elsewhere.
    void open(const Match &match);
    void leave();

    void move(Lane lane);
    void retry();
    void quit();

    /// A letter that is none of the four was pressed.
    void refuseLetter();

signals:
    void matchChanged(const Match &match);
    void matchLeft();
    void refused(Error error);

    /// These two come before matchChanged(), when a start had a choice worth remembering.
    void lengthChosen(int length);
    void partyChosen(const QStringList &names);

private:
    void attempt(const std::function<void()> &request);
    void begin(int length, const std::optional<Party> &party);
    void play(Command command);
    Match &currentMatch();
    void publish();

    MatchMaker m_maker;
    std::optional<Match> m_match;
    BridgeTableModel m_model;
};
